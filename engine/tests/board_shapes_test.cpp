// Boards other than a plain 8x8. The expected moves follow from each game's rules.

#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/generator_checks.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

TEST(Hexagon, ADiagonalPassesBetweenCells) {
    EXPECT_EQ(Game("glinski").moves("start", "f3"), "f3d2 f3h2");
    EXPECT_EQ(Game("glinski").moves("start", "d1"), "d1b2 d1c3 d1f4 d1g2");
}

TEST(Ring, ASlideGoesRoundButNotBackToItsSquare) {
    const Game game("plain", "board: ring 1x5, start: 1/1/1/1/R w, duplicates: merge");
    EXPECT_EQ(game.moves("start"), "a1a2 a1a3 a1a4 a1a5");
    EXPECT_EQ(game.moves("1/1/1/S/R w"), "a1a3 a1a4 a1a5");
}

TEST(Box, ARookAlsoChangesTheLevel) {
    EXPECT_EQ(Game("plain", "board: 2x2x3, start: 2/2|2/2|2/R1 w").moves("start"),
              "Aa1Aa2 Aa1Ab1 Aa1Ba1 Aa1Ca1");
}

TEST(Holes, StopASlideUnlessTheBoardSaysOtherwise) {
    const std::string holed = "holes: b1 a2, start: 4/4/*3/R*2 w";
    EXPECT_EQ(Game("plain", holed).moves("start"), "");
    EXPECT_EQ(Game("plain", holed + ", slides_over_holes: true").moves("start"),
              "a1a3 a1a4 a1c1 a1d1");
}

TEST(ShapedBoards, RefuseARuleThatHasNoMeaningOnThem) {
    EXPECT_THAT(definition_fault("glinski", "explosion: true"),
                HasSubstr("no settled meaning on the board 'hexagon 6'"));
    EXPECT_THAT(definition_fault("alice", "transfer: null"), HasSubstr("needs 'transfer'"));
}

TEST(ShapedBoards, GiveTheSameMovesWithEveryGenerator) {
    std::mt19937 random(1);
    for (const char* parent : {"glinski", "raumschach"}) {
        for (const char* keys : {"pieces: {r: {betza: mRcpR}, n: {betza: NN}, b: {betza: gQ}}",
                                 "pieces: {n: {betza: WcafW}, b: {betza: nDF}}, paralysis: true",
                                 "turns: {moves: 2}"}) {
            const Game game(parent, keys);
            EXPECT_EQ(GeneratorChecks(game.rules())
                          .along_a_game(start_position(game.rules()), 12, random),
                      "")
                << parent << " with " << keys;
        }
    }
}

TEST(Boards, GoUpTo26x26) {
    std::string start = "25W";
    for (int rank = 1; rank < 26; ++rank) start += "/26";
    EXPECT_EQ(Game("plain", "board: 26x26, start: " + start).moves("start"), "z26y26 z26z25");
}

}  // namespace
}  // namespace legwork
