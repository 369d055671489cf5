// Rules that change each other's meaning. The expected moves are worked out from the rules, unless
// a test names another source.

#include <gmock/gmock.h>

#include "variants/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string with_wazir_king = "pieces: {k: {betza: W, royal: always}}, ";
const std::string with_waiting_rows = "board: 3x5, start: '***/3/3/3/*** w', waiting_row: true, ";

TEST(WaitingPiece, MayNotGiveAForbiddenCheckOnEntering) {
    const Game game("plain", with_waiting_rows + with_wazir_king + "giving_check: never");
    EXPECT_EQ(game.moves("***/3/3/P1k/R** w"), "");
    EXPECT_EQ(game.moves("***/2k/3/P2/R** w"), "a2a3");
}

TEST(WaitingPiece, WaitsOnWhileItsFriendPromotesInPlace) {
    const Game game("plain",
                    with_waiting_rows + "promotion_in_place: {pieces: p, to: s, zone: all}");
    EXPECT_EQ(game.board("***/3/3/P2/R** w moves a2a2s"), "***/3/3/S2/R**");
}

TEST(WaitingPiece, IsLostWhenItsOwnSideTakesItsFriend) {
    const Game game("plain", with_waiting_rows + "pieces: {w: {betza: mcdW}}");
    EXPECT_EQ(game.board("***/3/3/SW1/R** w moves b2a2"), "***/3/3/W2/***");
}

TEST(WaitingPiece, DoesNothingBeforeItEnters) {
    const auto moves_with = [](const std::string& keys, const std::string& position) {
        return Game("plain", with_waiting_rows + keys).moves(position);
    };
    EXPECT_EQ(moves_with("promotion_in_place: {pieces: p, to: w, zone: all}", "***/3/3/S2/P** w"),
              "");
    EXPECT_EQ(moves_with("opening_leaps: {pieces: {p: {betza: fD}}}", "***/3/3/S2/P** w A"), "");
    EXPECT_EQ(moves_with("pieces: {n: {betza: xWafD}}", "***/3/3/N2/S** w"), "");
    EXPECT_EQ(moves_with("paralysis: {by: r, betza: K}", "r**/sW1/3/3/*** w"), "b4a4 b4b3 b4c4");
}

TEST(Paralysis, ByAPieceWithABadDescriptionNamesThatFault) {
    EXPECT_THAT(
        definition_fault("plain", "pieces: {w: {betza: 'W%'}}, paralysis: {by: w, betza: K}"),
        HasSubstr("'%'"));
}

TEST(KingOnlyCapture, TakesAKingThatStayedInCheckToBlowUpTheOther) {
    const Game game("plain",
                    "pieces: {k: {betza: K, royal: always}, c: {betza: kR}}, explosion: true");
    EXPECT_EQ(game.moves("ks1c/4/4/1R1K w moves b1b4"), "d4d1");
}

TEST(KingLeftInCheck, IsReadBackAfterAnyGuardedPieceHasBlownUp) {
    const Game game("plain",
                    "start: k3/4/4/K3 w, explosion: true, "
                    "pieces: {k: {betza: W, royal: always}, c: {betza: W, royal: last}}");
    EXPECT_EQ(game.refusal(game.fen("cs1r/4/k3/1R1K w moves b1b4")), "");
}

TEST(Petrify, DoesNotExcuseACheck) {
    const Game game("plain", "petrify: w, pieces: {k: {betza: W, royal: last}}");
    EXPECT_EQ(game.moves("k2r/W3/4/3K w", "a3"), "");
}

TEST(OwnCapture, FillsTheTakersHand) {
    const Game game("plain", "pieces: {w: {betza: mcdW}}, drops: {captures: true}");
    EXPECT_EQ(game.board("4/4/S3/W3 w moves a1a2"), "4/4/W3/4[S]");
}

TEST(Patrol, HasNoParalysedObserver) {
    const Game game("chess", "paralysis: true, patrol: true");
    // Popeye 4.104 does not let the rook take here either.
    EXPECT_THAT(game.moves("7k/p7/8/8/3n4/1N6/8/R6K w"), Not(HasSubstr("a1a7")));
    EXPECT_THAT(game.moves("7k/p7/8/8/8/1N6/8/R6K w"), HasSubstr("a1a7"));
    // Paralysing the observer answers the check.
    EXPECT_EQ(game.moves("r6k/8/1n6/8/8/2N5/8/K7 w", "c3"), "c3a2 c3a4 c3d5");
}

TEST(ForbiddenDropCheck, HoldsForPiecesThatNeedNotBeInHand) {
    const Game game(
        "plain", with_wazir_king + "drops: {zone: a3 b3, endless: w}, giving_check: not_by_drop");
    EXPECT_EQ(game.moves("k3/4/4/4 w"), "W@b3");
}

TEST(Pass, DoesNotDependOnThePieceThatSpellsIt) {
    const Game leaps(
        "plain",
        "start: k3/4/4/4 w a, pieces: {k: {betza: '', royal: always}}, passing: always, "
        "opening_leaps: {pieces: {k: {betza: sD}}, royal_loses_to: s}");
    EXPECT_EQ(leaps.moves("k3/4/4/S3 w a moves a1a1", "a4c"), "a4c4");
    const Game walls("plain",
                     "pieces: {k: {betza: W, royal: last}}, patrol: {moves: all}, "
                     "walls: {rule: anywhere, zone: d2, instead_of_move: true}");
    EXPECT_THAT(walls.moves("4/4/4/S3 w"), HasSubstr("d2"));
}

TEST(Wall, MayNotFreeAParalysedChecker) {
    const Game game("plain",
                    with_wazir_king + "paralysis: true, walls: {rule: anywhere, zone: b4 b2}");
    EXPECT_EQ(game.moves("r1R1/4/4/K2P w", "d1"), "d1d2,d2b2");
}

TEST(SafePassage, RefusesALeapWhoseSquaresDoNotShowItsWay) {
    const auto fault_with = [](const std::string& board, const std::string& betza) {
        return definition_fault("plain", "board: " + board + ", safe_passage: {leaps: true}, " +
                                             "pieces: {k: {betza: " + betza + ", royal: always}}");
    };
    EXPECT_THAT(fault_with("ring 4x4", "N"), HasSubstr("half-way round a ring"));
    EXPECT_THAT(fault_with("4x4", "oW"), HasSubstr("across the edge"));
    EXPECT_EQ(fault_with("ring 4x4", "W"), "");
}

TEST(Flipping, OnARingEnclosesNothingWithAPieceThatItHasJustFlipped) {
    const Game game("plain", "board: ring 4x4, flipping: enclosed");
    EXPECT_EQ(game.board("1s1S/2s1/1s2/1W2 w moves b1a1"), "1s1S/2S1/1S2/W3");
    EXPECT_EQ(game.board("1s2/2s1/1s1S/1W2 w moves b1a1"), "1S2/2S1/1s1S/W3");
}

TEST(IndirectCaptor, LandsOnlyInItsZone) {
    const Game game("plain",
                    "pieces: {c: {betza: mR, confined_to: 1 3..4}}, "
                    "indirect_capture: {pinch: c, leap: c}");
    EXPECT_EQ(game.moves("4/4/4/CS2 w"), "a1a3 a1a4");
    EXPECT_EQ(game.board("4/1sS1/4/C3 w moves a1a3"), "4/C1S1/4/4");
    EXPECT_EQ(game.moves("CS2/s3/4/4 w"), "a4a1");
}

TEST(GateLetters, OfTheStartDoNotMoveTheCastlingRank) {
    const Game game("plain",
                    "start: s3/c3/C3/S3 w A, pieces: {c: {betza: isO2}}, "
                    "opening_leaps: {pieces: {s: {betza: sD}}}");
    EXPECT_EQ(game.moves("start"), "a1c1");
    const Game forward("plain",
                       "start: 4/c3/C3/4 w A, pieces: {c: {betza: isO2}}, "
                       "opening_leaps: {pieces: {c: {betza: sD}}}");
    EXPECT_EQ(forward.moves("start"), "a2c2");
}

}  // namespace
}  // namespace legwork
