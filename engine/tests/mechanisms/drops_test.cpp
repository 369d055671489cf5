#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples drops_samples(
    "drops",
    {"drops.captures=true;", "drops.captures=true; drops.keep_promotion=true;",
     "drops.captures=true; drops.either_face=true; drops.opposite_colours=b;",
     "drops.captures=true; promotion.pieces=p a b; promotion.to=b c; promotion.zone=3..-1;"});

TEST(Drops, GoToEmptySquaresAndUseUpTheHand) {
    const Game game("plain", "drops: true");
    EXPECT_EQ(game.moves("s3/4/*3/4[Wr] w", "W@a"), "W@a1 W@a3");
    EXPECT_EQ(game.moves("4/4/4/4[Wr] w", "R"), "");
    EXPECT_EQ(game.board("4/4/4/4[WW] w moves W@a1"), "4/4/4/W3[W]");
}

TEST(Drops, AreTurnedOnByADescriptionWithAnAtSign) {
    EXPECT_EQ(Game("plain", "pieces: {w: {betza: W@2}}").moves("4/4/4/4[W] w", "W@a"), "W@a1 W@a2");
}

TEST(Drops, CapturesFillTheHandOnlyIfAsked) {
    const std::string taken = "4/4/r3/W3[] w moves a1a2";
    EXPECT_EQ(Game("plain", "drops: true").board(taken), "4/4/W3/4[]");
    EXPECT_EQ(Game("plain", "drops: {captures: true}").board(taken), "4/4/W3/4[R]");
}

TEST(Drops, ACaptureEnPassantFillsTheHand) {
    EXPECT_EQ(Game("crazyhouse").board("4k3/8/8/3pP3/8/8/8/4K3[] w - d6 moves e5d6"),
              "4k3/8/3P4/8/8/8/8/4K3[P]");
}

TEST(Drops, ATakenPieceRevertsUnlessItKeepsItsPromotion) {
    const std::string taken = "1r5k/P7/8/8/8/8/8/7K[] w moves a7a8q b8a8";
    EXPECT_EQ(Game("crazyhouse").board(taken), "r6k/8/8/8/8/8/8/7K[p]");
    EXPECT_EQ(Game("crazyhouse", "drops: {keep_promotion: true}").board(taken),
              "r6k/8/8/8/8/8/8/7K[q]");
    EXPECT_EQ(Game("minishogi").board("4k/5/5/+r4/K4[] w moves a1a2"), "4k/5/5/K4/5[R]");
}

TEST(Drops, KeepToTheCommonZoneAndThePiecesOwn) {
    const Game game("plain", "drops: {zone: a1..a3, zones: {p: 2..4}}");
    EXPECT_EQ(game.moves("4/4/4/4[WPwp] w"), "P@a2 P@a3 W@a1 W@a2 W@a3");
    EXPECT_EQ(game.moves("4/4/4/4[WPwp] b"), "P@a2 P@a3 W@a2 W@a3 W@a4");
}

TEST(Drops, PerFileCountsOwnUnpromotedPieces) {
    const std::string keys = "pieces: {+p: {as: s}}, drops: {zone: 1, per_file: {p: ";
    const std::string fen = "P3/PPp+P/4/4[P] w";
    EXPECT_EQ(Game("plain", keys + "1}}").moves(fen, "P"), "P@c1 P@d1");
    EXPECT_EQ(Game("plain", keys + "2}}").moves(fen, "P"), "P@b1 P@c1 P@d1");
}

TEST(Drops, EitherFaceDoublesOnlyPiecesThatHaveTwo) {
    const Game game("plain", "pieces: {+p: {as: s}}, drops: {zone: a1, either_face: true}");
    EXPECT_EQ(game.moves("4/4/4/4[PW] w"), "+P@a1 P@a1 W@a1");
    EXPECT_EQ(game.board("4/4/4/4[P] w moves +P@a1"), "4/4/4/+P3[]");
}

TEST(Drops, EndlessPiecesNeedNotBeInHand) {
    EXPECT_EQ(Game("plain", "drops: {zone: a1 b1, endless: s}").moves("start moves S@a1 S@a4"),
              "S@b1");
}

TEST(Drops, OppositeColoursPartsAPairAndKeepsASquareForIt) {
    const Game game("plain", "drops: {zone: 1, opposite_colours: s}");
    EXPECT_EQ(game.moves("4/4/4/S3[S] w"), "S@b1 S@d1");
    EXPECT_EQ(game.moves("4/4/4/SP2[SW] w", "W"), "W@c1");
}

TEST(Drops, OnlyOneSideDropsWithoutEnd) {
    const Game game("plain", "drops: {zone: a2, endless: {white: s}}");
    EXPECT_EQ(game.moves("3p/4/4/4 w"), "S@a2");
    EXPECT_EQ(game.moves("3p/4/4/4 b"), "d4d3");
    EXPECT_EQ(game.board("4/4/4/4[s] b moves S@a3"), "4/s3/4/4[]");
}

TEST(Drops, OnlyOneSideBalancesSquareColours) {
    const Game game("plain", "drops: {zone: a2 b2, opposite_colours: {white: s}}");
    EXPECT_EQ(game.moves("s3/4/4/S3[Ss] w"), "S@a2");
    EXPECT_EQ(game.moves("s3/4/4/S3[Ss] b"), "S@a3 S@b3");
}

TEST(Drops, ACaptureOfAFriendFillsTheTakersHand) {
    const Game game("plain", "pieces: {w: {betza: mcdW}}, drops: {captures: true}");
    EXPECT_EQ(game.board("4/4/S3/W3 w moves a1a2"), "4/4/W3/4[S]");
}

}  // namespace
}  // namespace legwork
