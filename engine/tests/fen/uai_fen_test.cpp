#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

TEST(UaiFen, IsReadByAGameWithOneKindOfPiece) {
    const Game ataxx("ataxx");
    EXPECT_EQ(ataxx.fen("x5o/7/7/7/7/7/o5x x 0 1"), ataxx.fen("start"));
    EXPECT_EQ(ataxx.fen("x5o/7/2-1-2/7/7/7/7 o 12 30"), "P5p/7/2*1*2/7/7/7/7[] b - - 12 30");
    EXPECT_EQ(ataxx.fen("x5o/7/7/7/7/7/7 o"), "P5p/7/7/7/7/7/7[] b - - 0 1");
    EXPECT_THAT(Game("plain").refusal("x3/4/4/3o x 0 1"), testing::HasSubstr("is no piece"));
}

TEST(UaiFen, KeepsTheMeaningOfASidesOwnAlias) {
    EXPECT_EQ(Game("ataxx", "side_aliases: {white: o}").fen("P5p/7/7/7/7/7/7 o"),
              "P5p/7/7/7/7/7/7[] w - - 0 1");
}

TEST(UaiFen, GameIsOverWhenEitherSideHasNoStones) {
    EXPECT_EQ(Game("ataxx").moves("x6/7/7/7/7/7/7 x"), "");
    EXPECT_EQ(Game("ataxx").moves("x6/7/7/7/7/7/7 o"), "");
}

TEST(UaiFen, ClockCountsThePliesSinceTheLastClone) {
    const Game ataxx("ataxx");
    EXPECT_THAT(ataxx.fen("x5o/7/7/7/7/7/o5x x 7 9 moves a7c5"), testing::EndsWith(" 8 9"));
    EXPECT_THAT(ataxx.fen("x5o/7/7/7/7/7/o5x x 7 9 moves P@f1"), testing::EndsWith(" 0 9"));
}

// The counts are those of the perft test of libataxx 4226c26.
TEST(UaiFen, GivesThePublishedCounts) {
    const std::tuple<const char*, int, Count> published[] = {
        {"7/7/7/7/7/7/7 x 0 1", 1, 0},
        {"x5o/7/2-1-2/3-3/2-1-2/7/o5x o 0 1", 3, 4100},
        {"7/7/7/7/xxxxxxx/xxxxxxx/ooooooo o 0 1", 4, 14270},
        {"7/7/7/2x1o2/7/7/7 x 0 1", 3, 7887},
        {"7/7/7/7/-------/-------/x5o x 0 1", 6, 174}};  // after five clones, nobody can move
    const auto rules = Game("ataxx").rules();
    for (const GeneratorKind kind : {GeneratorKind::fast, GeneratorKind::reference}) {
        const Generator generator(rules, kind);
        for (const auto& [fen, depth, nodes] : published)
            EXPECT_EQ(perft(generator, read_fen(rules, fen), depth), nodes) << fen;
    }
}

}  // namespace
}  // namespace legwork
