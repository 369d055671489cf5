// Boards that are no plain rectangle. The expected moves follow from each game's rules.

#include <gmock/gmock.h>

#include "engine/tests/generator_checks.hpp"
#include "variants/tests/game.hpp"
#include "variants/tests/mechanism_samples.hpp"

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

const Samples transfer_samples("transfer", {"transfer=true;"});

TEST(Transfer, NeedsAnEmptySquareOnTheOtherBoard) {
    const Game game("plain", "board: pair 2x2, start: 2/W1|s1/2 w, transfer: true");
    EXPECT_EQ(game.moves("start"), "a1b1");
    EXPECT_EQ(game.board("start moves a1b1"), "2/2|s1/1W");
    EXPECT_THAT(game.refusal("2/W1|2/s1 w"), HasSubstr("occupied on both boards"));
}

TEST(Transfer, ACheckIsBlockedOnlyFromTheOtherBoard) {
    EXPECT_EQ(Game("alice").moves("4r2k/8/8/8/8/8/R7/4K3|8/8/8/8/8/R7/8/8 w - -", "a"), "a3e3");
}

TEST(PieceNames, MayHaveSeveralLetters) {
    const Game game("plain", "pieces: {dk: {betza: F}}, promotion: {pieces: p, to: dk, zone: -1}");
    EXPECT_EQ(game.moves("4/P3/4/3(DK) w"), "a3a4(dk) d1c2");
    EXPECT_EQ(game.board("4/P3/4/3(DK) w moves a3a4(dk)"), "(DK)3/4/4/3(DK)");
}

TEST(PieceNames, AllowMoreThanSixtyFourTypes) {
    std::string pieces = "pieces: {";
    for (int index = 0; index < 100; ++index)
        pieces +=
            std::string{static_cast<char>('a' + index / 10), static_cast<char>('a' + index % 10)} +
            ": {betza: F}, ";
    const Game game("plain", pieces + "zz: {betza: W, royal: always}}");
    EXPECT_EQ(game.moves("4/2(jj)1/4/(ZZ)3 w"), "a1a2 a1b1");
    EXPECT_EQ(game.moves("4/1(jj)2/4/(ZZ)3 w"), "a1b1");
}

}  // namespace
}  // namespace legwork
