// Inputs that once crashed, hung or misled a parser.

#include <gmock/gmock.h>

#include "engine/formats/common/readers.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string refusals_of_last_section(const std::string& text) {
    const std::vector<Definition> sections =
        read_variants_ini(text, "f", [](const std::string&) { return std::nullopt; });
    return InputError(sections.back().refusals).what();
}

TEST(BadIni, ADescendantOfARefusedSectionShowsTheCause) {
    EXPECT_EQ(refusals_of_last_section("[a]\nmaxRank = x\n[b:a]\n[c:b]\n"),
              "f:2:1: 'maxRank' must be a whole number from 1 to 10, not 'x'\n"
              "f:4:1: its parent 'b' cannot be read");
}

TEST(BadIni, AnInvisibleCharacterIsNamedAsTheCause) {
    EXPECT_THAT(refusals_of_last_section("[a]\nmaxRank =\u00A08\n"),
                HasSubstr("f:2:1: this line has a character that is not ASCII"));
}

TEST(BadIni, ASectionWithMoreKeysThanExistIsRefusedForTheFirstOfThem) {
    std::string text = "[a]\n";
    for (int key = 0; key < 100'000; ++key) text += std::to_string(key) + " = 1\n";
    EXPECT_THAT(refusals_of_last_section(text), HasSubstr("f:2:1: the key '0' is unknown"));
}

std::shared_ptr<const Rules> game_of_kings_and_pawns() {
    Setting game = Setting::map();
    game.set("board", "4x6");
    game.set("start", "k3/4/4/4/4/3K w");
    game["drops"].set("captures", "true");
    game["pieces"]["p"].set("betza", "fmWfceFifmnD");
    game["pieces"]["k"].set("betza", "K");
    game["pieces"]["k"].set("royal", "always");
    return compile_rules("small", game);
}

TEST(BadFen, TheLastFieldCannotOfferAnImpossibleCaptureEnPassant) {
    const auto reading = [](const std::string& item) {
        return [=] {
            return read_fen(game_of_kings_and_pawns(), "k3/4/2pP/4/4/3K w - - 0 1 {" + item + "}");
        };
    };
    EXPECT_EQ(reading("ep=c4:c5")().en_passant_squares().size(), 1);
    EXPECT_THAT(reading("ep=a6:c5"), ThrowsMessage<InputError>(HasSubstr("the royal K cannot")));
    EXPECT_THAT(reading("ep=c4:d1"), ThrowsMessage<InputError>(HasSubstr("must be empty")));
}

TEST(RereadFen, TakesAPositionThatPlayReachesAndValidationRefuses) {
    const Generator generator(game_of_kings_and_pawns());
    Position position = read_fen(generator.rules(), "k3/4/4/4/4/4[P] w");
    generator.play(position, generator.find_move(position, "P@d3").value());
    const std::string fen = write_plain_fen(position);
    EXPECT_THROW((void)read_fen(generator.rules(), fen), InputError);
    EXPECT_EQ(perft(generator, reread_fen(generator.rules(), fen, false), 1), 3);
}

}  // namespace
}  // namespace legwork
