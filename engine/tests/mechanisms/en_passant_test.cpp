#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples en_passant_samples(
    "en_passant", {"pieces.p.betza=fmWfceFifmnD; en_passant.yields_to_quiet_move=true;",
                   "pieces.p.betza=fKfeFifmnD; en_passant.promotes=false;"});

TEST(EnPassant, RemovesThePieceThatPassed) {
    const Game chess("chess");
    const std::string passed = "4k3/8/8/8/3p4/8/4P3/4K3 w moves e2e4";
    EXPECT_EQ(chess.moves(passed, "d4"), "d4d3 d4e3");
    EXPECT_EQ(chess.board(passed + " d4e3"), "4k3/8/8/8/8/4p3/8/4K3");
}

TEST(EnPassant, StaysOpenInAFenIfThePieceHasBecomeRoyal) {
    const Game game("chess", "promotion: {to: k, zone: 4}");
    EXPECT_EQ(game.moves("4k3/8/8/8/3p4/8/4P3/K7 w moves e2e4k", "d4"), "d4d3 d4e3");
    EXPECT_EQ(game.moves("4k3/8/8/8/3pK3/8/8/K7 b {ep=e4:e3}", "d4"), "d4d3 d4e3");
}

TEST(EnPassant, LastsOneTurn) {
    EXPECT_EQ(Game("chess").moves("4k3/8/8/8/3p4/8/4P3/4K3 w moves e2e4 e8e7 e1d1", "d4"), "d4d3");
    EXPECT_EQ(Game("crazyhouse").moves("4k3/8/8/8/3p4/8/4P3/4K3[Pp] w moves e2e4 P@a7 P@a2", "d4"),
              "d4d3");
}

TEST(EnPassant, MayNotUncoverCheckAlongTheRank) {
    EXPECT_EQ(Game("chess").moves("8/8/8/8/k2p3R/8/4P3/4K3 w moves e2e4", "d4"), "d4d3");
}

TEST(EnPassant, IsOpenOnEverySquarePassed) {
    const Game game("triple-step");
    const std::string passed = "4k3/8/8/8/8/1p6/3p4/8/2P5/4K3 w moves c2c5";
    EXPECT_EQ(game.moves(passed, "b5"), "b5b4 b5c4");
    EXPECT_EQ(game.moves(passed, "d4"), "d4c3 d4d3");
    EXPECT_EQ(game.board(passed + " d4c3"), "4k3/8/8/8/8/1p6/8/2p5/8/4K3");
}

TEST(EnPassant, FollowsADiagonalDoubleStep) {
    EXPECT_EQ(Game("berolina").board("4k3/8/8/8/1p6/8/P7/4K3 w moves a2c4 b4b3"),
              "4k3/8/8/8/8/1p6/8/4K3");
}

TEST(EnPassant, AMergedMoveOpensTheSquaresOfAllItsPaths) {
    const Game game("chess", "pieces: {p: {betza: fmWfceFifmDifmnD, duplicates: merge}}");
    EXPECT_EQ(game.moves("4k3/8/8/8/3p4/8/4P3/4K3 w moves e2e4", "d4"), "d4d3 d4e3");
}

TEST(EnPassant, HappensOnlyInItsZone) {
    const Game game("chess", "en_passant: {zone: e6}");
    EXPECT_EQ(game.moves("4k3/8/8/8/3p4/8/4P3/4K3 w moves e2e4", "d4"), "d4d3 d4e3");
    EXPECT_EQ(game.moves("4k3/8/8/8/3p4/8/2P5/4K3 w moves c2c4", "d4"), "d4d3");
}

TEST(EnPassant, PromotesUnlessToldNotTo) {
    const std::string keys = "promotion: {to: q, zone: 6}, en_passant: {promotes: ";
    const std::string passed = "4k3/8/8/8/3p4/8/4P3/4K3 w moves e2e4";
    EXPECT_EQ(Game("chess", keys + "true}").moves(passed, "d4"), "d4d3q d4e3q");
    EXPECT_EQ(Game("chess", keys + "false}").moves(passed, "d4"), "d4d3q d4e3");
}

TEST(EnPassant, TakesAPromotedPieceUnlessToldNotTo) {
    const std::string keys = "promotion: {to: n, zone: 4}, en_passant: {promotes: ";
    const std::string passed = "4k3/8/8/8/3p4/8/4P3/4K3 w moves e2e4n";
    EXPECT_EQ(Game("chess", keys + "true}").moves(passed, "d4"), "d4d3 d4e3");
    EXPECT_EQ(Game("chess", keys + "false}").moves(passed, "d4"), "d4d3");
}

TEST(EnPassant, CanYieldToAQuietMoveToTheSameSquare) {
    const std::string sergeant = "pieces: {s: {betza: fmFfceF}}";
    const std::string passed = "4k3/8/8/8/3s4/8/4P3/4K3 w moves e2e4";
    EXPECT_EQ(Game("chess", sergeant).moves(passed, "d4e"), "d4e3 d4e4,e4e3");
    EXPECT_EQ(
        Game("chess", sergeant + ", en_passant: {yields_to_quiet_move: true}").moves(passed, "d4e"),
        "d4e3");
}

}  // namespace
}  // namespace legwork
