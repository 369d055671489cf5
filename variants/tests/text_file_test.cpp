#include "variants/text_file.hpp"

#include <gmock/gmock.h>

#include "legwork/variants.hpp"

namespace legwork {
namespace {

std::string in_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes;
    for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
}

TEST(Decoding, GivesTheSameDefinitionHoweverItWasSaved) {
    for (const std::string text :
         {"variants:\r\n  mine:\r\n    extends: chess\r\n    board: 8x8\r\n",
          "[mine:chess]\r\nmaxRank = 8\r\n"}) {
        for (const std::string& bytes :
             {text, "\xEF\xBB\xBF" + text, "\xFF\xFE" + in_utf16(text, false),
              "\xFE\xFF" + in_utf16(text, true), "# caf\xE9\r\n" + text}) {
            const DefinitionFile file = parse_definition_file(decode_text(bytes, "f"), "f");
            EXPECT_EQ(file.definitions.at(0).settings.at("board").text, "8x8");
        }
    }
}

TEST(Decoding, RefusesUtf16WithoutAMarkAndSaysWhatToDo) {
    for (const bool big_endian : {false, true}) {
        EXPECT_THAT([&] { return decode_text(in_utf16("cases: []\n", big_endian), "f"); },
                    testing::ThrowsMessage<InputError>(
                        testing::HasSubstr("with its byte order mark; save it as UTF-8")));
    }
}

}  // namespace
}  // namespace legwork
