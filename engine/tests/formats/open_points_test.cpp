// Open points: where a file's own program may count otherwise than legwork.

#include <gmock/gmock.h>

#include "engine/tests/formats/foreign_file.hpp"

namespace legwork {
namespace {

std::string open_points_in(const Catalogue& catalogue, const std::string& name) {
    std::string all;
    for (const Diagnostic& point : catalogue.find(name)->open_points())
        all += to_string(point) + "\n";
    return all;
}

TEST(OpenPoints, AreInheritedUntilAVariantRemovesThem) {
    const Catalogue catalogue =
        catalogue_of_foreign("[odd:chess]\nblastOnCapture = true\n[child:odd]\n[plain:chess]\n")
            .with(parse_definition_file(
                "variants: {mine: {extends: odd}, strict: {extends: odd, open_points: null}}",
                "mine.yaml"));
    for (const char* name : {"odd", "child", "mine"}) {
        EXPECT_THAT(catalogue.find(name)->take_warnings(), testing::SizeIs(1)) << name;
        EXPECT_THAT(open_points_in(catalogue, name),
                    testing::StartsWith("game.txt:2:1: counts may differ from Fairy-Stockfish's"));
    }
    for (const char* name : {"plain", "strict", "chess"})
        EXPECT_EQ(open_points_in(catalogue, name), "") << name;
}

// Fairy-Stockfish c19b5f6 counts otherwise than legwork in sections with such keys.
TEST(OpenPoints, CoverRightsAndCapturesThatFairyStockfishReadsOtherwise) {
    for (const auto& [section, point] :
         {std::pair{"[game:chess]\ncastlingRookKingsideFile = a\ncastlingRookQueensideFile = c",
                    "a partner on the other wing"},
          {"[game:chess]\ncastlingKingsideFile = a", "off the board"},
          {"[game:seirawan]\ncastlingRookPiece = -", "opens gates"},
          {"[game:chess]\nmutuallyImmuneTypes = p", "en passant"}})
        EXPECT_THAT(open_points_in(catalogue_of_foreign(section), "game"),
                    testing::HasSubstr(point));
}

TEST(OpenPoints, AreNotRaisedByKeysThatCannotMeet) {
    for (const std::string keys :
         {"blastImmuneTypes = q", "mutuallyImmuneTypes = q",
          "promotedPieceType = p:n\npromotionLimit = q:1",
          "pieceDrops = true\nextinctionPseudoRoyal = true\nextinctionPieceTypes = r"})
        EXPECT_EQ(open_points_in(catalogue_of_foreign("[game:chess]\n" + keys), "game"), "")
            << keys;
}

TEST(OpenPoints, CoverASectionWithTheNameOfAVariantOfFairyStockfish) {
    const std::string text = "[nocastle:chess]\ndoubleStep = false\n[game:nocastle]\n";
    EXPECT_THAT(open_points_in(catalogue_of_foreign(text), "nocastle"),
                testing::HasSubstr("of its own"));
    // Fairy-Stockfish c19b5f6 keeps its own variant, and takes that for the parent.
    EXPECT_EQ(foreign_game(text).moves("start", "a2"), "a2a3 a2a4");
}

TEST(OpenPoints, CoverABugOfFairyMax) {
    const auto with_leap = [](const std::string& leap) {
        return catalogue_of_foreign(
            "version 4.8(w)\nGame: game\n8x8\n4 0 0 0 3 0 0 0\n4 0 0 0 3 0 0 0\np:74 -16,6\n"
            "p:74 16,6\nk:-1 1,7\nc:1 " +
            leap + "\nb:1 15,7\nr:1 1,3\nq:1 16,3\n");
    };
    EXPECT_THAT(open_points_in(with_leap("-3,107"), "game"), testing::HasSubstr("wrongly"));
    EXPECT_EQ(open_points_in(with_leap("-2,107"), "game"), "");
}

}  // namespace
}  // namespace legwork
