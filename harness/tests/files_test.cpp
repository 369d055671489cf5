#include <gmock/gmock.h>

#include <filesystem>

#include "analysis/suite/numbers.hpp"
#include "harness/system/files.hpp"
#include "harness/tests/program.hpp"
#include "legwork/input_error.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

template <std::size_t Size>
std::string decoded(const char (&bytes)[Size]) {
    return decode_text(std::string(bytes, Size - 1), "f");
}

TEST(TextFile, EveryWayOfSavingGivesTheSameText) {
    EXPECT_EQ(decoded("\xEF\xBB\xBFx\r\ny\rz\n"), "x\ny\nz\n");
    EXPECT_EQ(decoded("\xFF\xFEx\0\r\0\n\0\xE9\0"), "x\n\xC3\xA9");
    EXPECT_EQ(decoded("\xFE\xFF\0x\x26\x5E\xD8\x3D\xDE\x00"), "x\xE2\x99\x9E\xF0\x9F\x98\x80");
}

TEST(TextFile, WhatIsNotTextIsRefused) {
    EXPECT_THAT([] { decoded("ab\nc\0d"); }, ThrowsMessage<InputError>(HasSubstr("f:2: a zero")));
    EXPECT_THAT([] { decoded("\xFF\xFEx\0y"); }, ThrowsMessage<InputError>(HasSubstr("middle")));
    EXPECT_THAT([] { decoded("\xFF\xFE\x3D\xD8x\0"); },
                ThrowsMessage<InputError>(HasSubstr("not valid UTF-16")));
    const TemporaryFolder folder;
    EXPECT_THAT([&] { return read_text_file(folder.path()); },
                ThrowsMessage<InputError>(HasSubstr("directory")));
}

TEST(TextFile, Utf16WithoutAMarkIsRefusedInEveryFormat) {
    const TemporaryFolder folder;
    for (const std::string text : {"cases:\n- perft: [20]\n", "7k/8/8/8/8/8/8/K7 w - - ;D1 3\n"}) {
        std::string bytes;
        for (const char c : text) bytes += {c, '\0'};
        const Outcome outcome = run_legwork({"run", folder.write("cases", bytes)});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("byte order mark"));
    }
}

TEST(AtomicFile, FollowsALinkKeepsPermissionsAndLeavesNothingElse) {
    namespace fs = std::filesystem;
    const TemporaryFolder folder;
    fs::permissions(folder.write("real", "old"), fs::perms::owner_all);
    fs::create_symlink("real", folder.path("link"));
    check_writable(folder.path("new"));
    write_atomically(folder.path("link"), "new");
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_EQ(fs::status(folder.path("real")).permissions(), fs::perms::owner_all);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(AtomicFile, AnUnwritablePathIsKnownBeforehand) {
    const TemporaryFolder folder;
    EXPECT_THROW(check_writable(folder.path("missing/result.json")), InputError);
    EXPECT_THROW(check_writable(folder.path()), InputError);
    EXPECT_THROW(check_writable(""), InputError);
}

TEST(GroupedCount, OnlyWholeGroupsOfThreeAreRead) {
    for (const char* text : {"4865609", "4,865,609", "4_865_609"}) {
        EXPECT_TRUE(parse_grouped_count(text) == Count{4865609}) << text;
    }
    for (const char* text :
         {"", "20,40", "4,865_609", ",865", "4865,609", "0,500", "1.000", "-1"}) {
        EXPECT_FALSE(parse_grouped_count(text)) << text;
    }
}

}  // namespace
}  // namespace legwork::harness
