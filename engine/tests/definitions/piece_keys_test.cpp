#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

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

TEST(PieceKeys, BlacksMovesAreTurnedRoundUnlessAsWritten) {
    EXPECT_EQ(Game("plain", "pieces: {p: {betza: frF}}").moves("4/1p2/4/4 b"), "b3a2");
    EXPECT_EQ(Game("plain", "pieces: {p: {betza: frF, as_written: true}}").moves("4/1p2/4/4 b"),
              "b3c4");
}

TEST(PieceKeys, CanDifferBySide) {
    const Game game("plain", "pieces: {p: {white: {betza: fD}, black: {betza: fH}}}");
    EXPECT_EQ(game.moves("3p/4/4/P3 w"), "a1a3");
    EXPECT_EQ(game.moves("3p/4/4/P3 b"), "d4d1");
}

TEST(PieceKeys, FmaxReplacesAnInheritedBetza) {
    EXPECT_EQ(Game("plain", "pieces: {w: {fmax: '1,7 2,7'}}").moves("4/4/4/W3 w"), "a1b1 a1c1");
}

TEST(PieceKeys, FmaxPawnDoubleSteps) {
    const Game game("chess", "pieces: {p: {fmax: '-16,24 -16,6 -15,5 -17,5', fmax_pawn: true}}");
    EXPECT_EQ(game.moves("start", "e2"), "e2e3 e2e4");
}

TEST(PieceKeys, FmaxRuleSaysWhetherTheStepKeepsAlternating) {
    const std::string keys = "pieces: {w: {fmax: '1,3,-16', fmax_rule: ";
    EXPECT_EQ(Game("plain", keys + "once}}").moves("4/4/4/W3 w"), "a1b1 a1b2 a1b3 a1b4");
    EXPECT_EQ(Game("plain", keys + "alternate}}").moves("4/4/4/W3 w"),
              "a1b1 a1b2 a1c2 a1c3 a1d3 a1d4");
}

TEST(PieceKeys, AsMovesAndCountsAsAnotherPiece) {
    const Game game("plain", "pieces: {+p: {as: w}}, goal: {pieces: w, zone: 4}");
    EXPECT_EQ(game.moves("4/4/4/+P3 w"), "a1a2 a1b1");
    EXPECT_EQ(game.ending("+P3/4/4/4 b"), "goal");
}

TEST(PieceKeys, AlsoAddsMovesBetweenZones) {
    const Game game("plain", "pieces: {p: {also: [{betza: sW, from: 2, to: a..b}]}}");
    EXPECT_EQ(game.moves("4/4/1P2/2P1 w"), "b2a2 b2b3 c1c2");
}

TEST(PieceKeys, ConfinedToLimitsMovesAttacksAndDrops) {
    const Game game("plain", "pieces: {r: {confined_to: a1..b2}, w: {royal: always}}, drops: true");
    EXPECT_EQ(game.moves("4/4/4/R3[R] w"), "R@a2 R@b1 R@b2 a1a2 a1b1");
    EXPECT_EQ(game.moves("4/w3/4/1R2 b"), "a3a2 a3a4 a3b3");
}

TEST(PieceKeys, FirstMovesGoByHistoryOrByZone) {
    const auto moves = [](const std::string& keys, const std::string& position) {
        return Game("plain", "start: 3w/4/4/W3 w, pieces: {w: {betza: WifD" + keys + "}}")
            .moves(position);
    };
    const std::string returned = "start moves a1b1 d4c4 b1a1 c4d4";
    EXPECT_EQ(moves("", "start"), "a1a2 a1a3 a1b1");
    EXPECT_EQ(moves(", first_move: unmoved", returned), "a1a2 a1b1");
    EXPECT_EQ(moves(", first_move: zone", returned), "a1a2 a1a3 a1b1");
    EXPECT_EQ(moves(", first_move: zone, first_move_zone: 2", "start"), "a1a2 a1b1");
}

TEST(PieceKeys, CannotCaptureAndCannotHopNameEnemies) {
    EXPECT_EQ(Game("plain", "pieces: {w: {cannot_capture: s}}").moves("4/4/s3/Wp2 w"), "a1b1");
    EXPECT_EQ(Game("plain", "pieces: {r: {betza: pR, cannot_hop: s}}").moves("4/4/s3/Rp2 w"),
              "a1c1 a1d1");
}

TEST(PieceKeys, ANewDescriptionKeepsTheOtherKeys) {
    EXPECT_EQ(Game("chess", "pieces: {k: {betza: W}}").moves("1r5k/8/8/8/8/8/8/K7 w"), "a1a2");
}

TEST(PieceKeys, TheNameIsUsedInMessagesAndGoesWithItsDescription) {
    const std::string kingless = "4k3/8/8/8/8/8/8/8 w";
    EXPECT_THAT(Game("chess", "pieces: {k: {name: Shah}}").refusal(kingless),
                HasSubstr("no Shah "));
    EXPECT_THAT(Game("chess", "pieces: {k: {betza: W}}").refusal(kingless), HasSubstr("no K "));
}

TEST(PieceKeys, DuplicatesOverridesTheVariants) {
    const Game game("plain",
                    "duplicates: count, pieces: {r: {betza: fDfR2}, "
                    "w: {betza: fDfR2, duplicates: merge}}");
    EXPECT_EQ(game.moves("4/4/4/RW2 w"), "a1a2 a1a3 a1a3 b1b2 b1b3");
}

}  // namespace
}  // namespace legwork
