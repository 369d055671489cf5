// Rules by which a piece's moves depend on other pieces. The expected moves follow from the rules.

#include <gmock/gmock.h>

#include "variants/tests/game.hpp"
#include "variants/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const Samples paralysis_samples("paralysis",
                                {"paralysis=true;", "paralysis.pieces=all;",
                                 "paralysis.by=a p; paralysis.pieces=all; paralysis.betza=KcpR;"});

TEST(Paralysis, BindsPiecesOfOneKindThatObserveEachOther) {
    const Game game("plain", "paralysis: true");
    EXPECT_EQ(game.moves("r3/4/4/R2W w"), "d1c1 d1d2");
    EXPECT_EQ(game.moves("r3/s3/4/RW2 w", "a1"), "a1a2 a1a3");
}

TEST(Paralysis, AnswersACheckAndForbidsFreeingTheChecker) {
    const Game game("madrasi");
    EXPECT_EQ(game.moves("4r2k/R7/8/8/8/8/8/4K3 w - -", "a7"), "a7a8 a7e7");
    EXPECT_EQ(game.moves("R3r2k/8/8/8/8/8/8/4K1N1 w - -", "g1"), "g1e2 g1f3 g1h3");
    EXPECT_EQ(game.moves("R3r2k/8/1N6/8/8/8/8/4K3 w - -", "b6c"), "b6c4");
}

TEST(Paralysis, FollowsTheLegsOfAnyPiece) {
    const Game game("madrasi", "pieces: {n: {betza: NN}}");
    EXPECT_EQ(game.moves("7k/8/8/2n5/8/8/8/N6K w - -", "a1"), "");
    EXPECT_EQ(game.moves("7k/8/8/2n5/8/1P6/8/N6K w - -", "a1"), "a1c2 a1e3 a1g4");
}

const Samples patrol_samples("patrol", {"patrol=true;", "patrol.moves=all;"});

TEST(Patrol, OnlyAnObservedPieceCaptures) {
    const Game game("plain", "patrol: true");
    EXPECT_EQ(game.moves("4/4/s3/RS2 w"), "");
    EXPECT_EQ(game.moves("4/4/s3/RW2 w", "a1"), "a1a2");
    EXPECT_EQ(Game("plain", "patrol: {moves: all}").moves("4/4/s3/R1W1 w"), "c1b1 c1c2 c1d1");
}

TEST(Patrol, ObservingAnAttackerGivesCheck) {
    EXPECT_EQ(
        Game("plain", "pieces: {k: {betza: W, royal: always}}, patrol: true, giving_check: never")
            .moves("k3/4/1W2/R3 w", "b2"),
        "b2a2 b2b3 b2c2");
}

const Samples induction_samples(
    "induction",
    {"pieces.b.betza=mNxaN;", "pieces.a.betza=WxR; pieces.k.betza=KbxW; induction.replaces=true;",
     "pieces.p.betza=fWxK; induction.pieces=p; induction.zones.p=2..-2;"});

TEST(Induction, RelaysAMoveToAFriend) {
    EXPECT_EQ(Game("plain", "pieces: {s: {betza: xaN}}").moves("4/1W2/4/S3 w"),
              "b3a3 b3b2 b3b4 b3c1 b3c3 b3d2 b3d4");
}

TEST(Induction, BorrowsTheMovesOfAFriend) {
    const std::string borrower = "pieces: {p: {betza: fWsxW}}";
    EXPECT_EQ(Game("plain", borrower).moves("4/4/4/PR2 w", "a1"), "a1a2 a1a3 a1a4");
    EXPECT_EQ(Game("plain", borrower + ", induction: {replaces: true}").moves("4/4/4/PS2 w", "a1"),
              "");
}

TEST(Induction, ALentMoveGivesCheck) {
    // The pawn on e7 moves as the rook behind it, until the gold takes that.
    EXPECT_EQ(Game("annanshogi").moves("k2Gr4/4p4/9/9/9/9/9/9/4K4[] w", "d9"), "d9e9");
}

TEST(Induction, ADropMayMateByALentMove) {
    // As in shogiops, which bans only the pawn that is dropped in front of the king.
    EXPECT_EQ(Game("annanshogi").moves("7K1/9/9/+l2+sp4/g3k4/5R3/9/+pP7/4G4[PNLr] w", "P@f5"),
              "P@f5");
}

TEST(Imitation, MovesAsThePieceThatMovedLast) {
    const Game game("plain", "pieces: {s: {betza: I}}");
    EXPECT_EQ(game.moves("2wr/4/4/S3 w"), "");
    EXPECT_EQ(game.moves("2wr/4/4/S3 b moves c4c3"), "a1a2 a1b1");
    EXPECT_EQ(game.moves("2wr/4/4/S3 b moves d4d3"), "a1a2 a1a3 a1a4 a1b1 a1c1 a1d1");
    EXPECT_THAT(game.fen("2wr/4/4/S3 b moves d4d3 a1a2"), HasSubstr("{imitated=R}"));
}

TEST(Imitation, AMoveMayNotGiveTheImitatorACheck) {
    const Game game("nocastle", "pieces: {n: {betza: I}}");
    EXPECT_EQ(game.moves("n6k/8/8/8/8/8/7P/K5R1 w - -", "g1"), "");
    EXPECT_EQ(game.moves("n6k/8/8/8/8/8/7P/K5R1 w - -", "h2"), "h2h3 h2h4");
}

const Samples safe_passage_samples(
    "safe_passage", {"safe_passage=true; pieces.k.betza=Q;",
                     "safe_passage.moves=first; safe_passage.leaps=true; pieces.k.betza=KimDimN;"});

TEST(SafePassage, ARoyalSliderStopsBeforeAnAttackedSquare) {
    EXPECT_EQ(Game("plain", "pieces: {k: {betza: R, royal: always}}, safe_passage: true")
                  .moves("2r1/4/4/K3 w"),
              "a1a2 a1a3 a1b1");
}

TEST(SafePassage, AKingsLeapCrossesTheSquaresBetween) {
    const Game game("metamachy");
    EXPECT_EQ(game.moves("k5r5/12/12/12/12/12/12/12/12/12/5K6/12 w F -"),
              "f2d1 f2d2 f2d3 f2d4 f2e1 f2e2 f2e3 f2e4 f2f1 f2f3 f2f4");
    EXPECT_EQ(game.moves("k4r6/12/12/12/12/12/12/12/12/12/5K6/12 w F -"),
              "f2e1 f2e2 f2e3 f2g1 f2g2 f2g3");
}

}  // namespace
}  // namespace legwork
