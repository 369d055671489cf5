// Mechanisms that change each other's meaning. Each suite names its pair. The expected moves are
// worked out from the rules, unless a test names another source.

#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string with_waiting_rows = "board: 3x5, start: '***/3/3/3/*** w', waiting_row: true, ";

TEST(WaitingRowWithGivingCheck, APieceMayNotGiveAForbiddenCheckOnEntering) {
    const Game game("plain", with_waiting_rows + royal_wazir + "giving_check: never");
    EXPECT_EQ(game.moves("***/3/3/P1k/R** w"), "");
    EXPECT_EQ(game.moves("***/2k/3/P2/R** w"), "a2a3");
}

TEST(WaitingRowWithPromotionInPlace, APieceWaitsOnWhileItsFriendPromotes) {
    const Game game("plain",
                    with_waiting_rows + "promotion_in_place: {pieces: p, to: s, zone: all}");
    EXPECT_EQ(game.board("***/3/3/P2/R** w moves a2a2s"), "***/3/3/S2/R**");
}

TEST(WaitingRowWithOwnCapture, APieceIsLostWhenItsOwnSideTakesItsFriend) {
    const Game game("plain", with_waiting_rows + "pieces: {w: {betza: mcdW}}");
    EXPECT_EQ(game.board("***/3/3/SW1/R** w moves b2a2"), "***/3/3/W2/***");
}

TEST(WaitingRowWithOtherMechanisms, APieceDoesNothingBeforeItEnters) {
    const auto moves_with = [](const std::string& keys, const std::string& position) {
        return Game("plain", with_waiting_rows + keys).moves(position);
    };
    EXPECT_EQ(moves_with("promotion_in_place: {pieces: p, to: w, zone: all}", "***/3/3/S2/P** w"),
              "");
    EXPECT_EQ(moves_with("opening_leaps: {pieces: {p: {betza: fD}}}", "***/3/3/S2/P** w A"), "");
    EXPECT_EQ(moves_with("pieces: {n: {betza: xWafD}}", "***/3/3/N2/S** w"), "");
    EXPECT_EQ(moves_with("paralysis: {by: r, betza: K}", "r**/sW1/3/3/*** w"), "b4a4 b4b3 b4c4");
}

TEST(RoyalWithExplosion, AKingOnlyCaptureTakesAKingThatStayedInCheckToBlowUpTheOther) {
    const Game game("plain",
                    "pieces: {k: {betza: K, royal: always}, c: {betza: kR}}, explosion: true");
    EXPECT_EQ(game.moves("ks1c/4/4/1R1K w moves b1b4"), "d4d1");
}

TEST(RoyalWithExplosion, AKingLeftInCheckIsReadBackAfterAnyGuardedPieceHasBlownUp) {
    const Game game("plain",
                    "start: k3/4/4/K3 w, explosion: true, "
                    "pieces: {k: {betza: W, royal: always}, c: {betza: W, royal: last}}");
    EXPECT_EQ(game.refusal(game.fen("cs1r/4/k3/1R1K w moves b1b4")), "");
}

TEST(PatrolWithParalysis, AParalysedPieceObservesNothing) {
    const Game game("chess", "paralysis: true, patrol: true");
    // Popeye 4.104 does not let the rook take here either.
    EXPECT_THAT(game.moves("7k/p7/8/8/3n4/1N6/8/R6K w"), Not(HasSubstr("a1a7")));
    EXPECT_THAT(game.moves("7k/p7/8/8/8/1N6/8/R6K w"), HasSubstr("a1a7"));
    // Paralysing the observer answers the check.
    EXPECT_EQ(game.moves("r6k/8/1n6/8/8/2N5/8/K7 w", "c3"), "c3a2 c3a4 c3d5");
}

TEST(PassingWithOpeningLeapsOrWalls, APassDoesNotDependOnThePieceThatSpellsIt) {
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

TEST(WallsWithParalysis, AWallMayNotFreeAParalysedChecker) {
    const Game game("plain", royal_wazir + "paralysis: true, walls: {rule: anywhere, zone: b4 b2}");
    EXPECT_EQ(game.moves("r1R1/4/4/K2P w", "d1"), "d1d2,d2b2");
}

TEST(CastlingWithOpeningLeaps, GateLettersOfTheStartDoNotMoveTheCastlingRank) {
    const Game game("plain",
                    "start: s3/c3/C3/S3 w A, pieces: {c: {betza: isO2}}, "
                    "opening_leaps: {pieces: {s: {betza: sD}}}");
    EXPECT_EQ(game.moves("start"), "a1c1");
    const Game forward("plain",
                       "start: 4/c3/C3/4 w A, pieces: {c: {betza: isO2}}, "
                       "opening_leaps: {pieces: {c: {betza: sD}}}");
    EXPECT_EQ(forward.moves("start"), "a2c2");
}

TEST(ForcedMovesWithPassing, LeaveNoPass) {
    const Game captures("plain", "forced_capture: true, passing: always");
    EXPECT_EQ(captures.moves("4/4/s3/W3 w"), "a1a2");
    EXPECT_EQ(captures.moves("s3/4/4/W3 w"), "a1a1 a1a2 a1b1");
    const Game drops("plain", "drops: {zone: d4}, forced_drop: all, passing: always");
    EXPECT_EQ(drops.moves("4/4/4/P3[S] w"), "S@d4");
    EXPECT_EQ(drops.moves("3s/4/4/P3[S] w"), "a1a1 a1a2");
}

TEST(ExplosionWithProtectedPieces, NeitherSideDefendsASquareThatTheBlastEmpties) {
    const Game game("plain", "explosion: true, protected_pieces: {pieces: r}");
    EXPECT_EQ(game.moves("r3/4/4/R2w w", "a1a4"), "a1a4");
    EXPECT_EQ(game.moves("r2W/4/4/R3 b", "a4a1"), "a4a1");
    EXPECT_EQ(game.moves("r2R/4/4/R3 b", "a4a1"), "a4a1");
    EXPECT_EQ(game.moves("r3/4/4/R2r w", "a1a4"), "a1a4");
}

TEST(RoyalWithExplosionOrPetrify, ASpareMayBeLostInTakingTheEnemysLast) {
    const Game explosion("plain", "pieces: {s: {royal: last}}, explosion: true");
    EXPECT_EQ(explosion.moves("r2s/4/1s2/S2P w"), "");
    EXPECT_EQ(explosion.moves("r3/4/1s2/S2P w"), "d1d2");
    const Game petrify("plain", "pieces: {w: {royal: last}}, petrify: w");
    EXPECT_EQ(petrify.moves("3w/4/w3/W2P w", "d1"), "");
    EXPECT_EQ(petrify.moves("4/4/w3/W2P w", "d1"), "d1d2");
}

TEST(RoyalWithPromotionOrGating, APieceThatBecomesGuardedMustBeSafe) {
    const Game turning("plain",
                       "pieces: {w: {royal: last}, +w: {betza: W, royal: always}}, "
                       "promotion: {to: promoted, zone: 2, optional: true}");
    EXPECT_EQ(turning.moves("4/4/3r/W1W1 w", "a1"), "a1a2 a1b1");
    const Game leaving(
        "plain",
        "pieces: {w: {royal: last}}, promotion: {pieces: w, to: p, zone: 2, optional: true}");
    EXPECT_EQ(leaving.moves("2r1/4/4/W1W1 w", "a1"), "a1a2 a1b1");
    const Game gating("plain", "pieces: {s: {royal: always}}, gating: true");
    EXPECT_EQ(gating.moves("r3/4/4/W3[S] w A", "a1"), "a1a2 a1a2s a1b1");
}

TEST(APairWithNoSettledMeaning, IsRefusedByName) {
    EXPECT_THAT(definition_fault("xiangqi", "pieces: {k: {royal: last}}"),
                HasSubstr("'facing: illegal' cannot be combined with 'royal: last'"));
    EXPECT_THAT(definition_fault("plain", "pieces: {w: {betza: mabW}}, passing: always"),
                HasSubstr("'passing' cannot be combined with the W"));
    EXPECT_THAT(
        definition_fault("plain",
                         "pieces: {+p: {betza: K}}, "
                         "drops: {captures: true, keep_promotion: true, either_face: true}"),
        HasSubstr("'either_face' cannot be combined with 'keep_promotion'"));
}

}  // namespace
}  // namespace legwork
