#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

Game lion_game() {
    return Game("plain",
                "pieces: {l: {betza: WDcafW, duplicates: merge}}, "
                "protected_pieces: {pieces: l, unworthy: p}");
}

const Samples protected_pieces_samples(
    "protected_pieces", {"protected_pieces.pieces=a b; protected_pieces.unworthy=p;"});

TEST(ProtectedPieces, MayNotBeTradedFromADistance) {
    EXPECT_EQ(lion_game().moves("4/l3/4/L3 w", "a1a3"), "a1a3");
    EXPECT_EQ(lion_game().moves("w3/l3/4/L3 w", "a1a3"), "");
    EXPECT_EQ(lion_game().moves("4/w3/l3/L3 w", "a1a2"), "a1a2 a1a2,a2a3");
}

TEST(ProtectedPieces, MayBeTradedWithAWorthyCaptureOnTheWay) {
    EXPECT_EQ(lion_game().moves("w3/l3/s3/L3 w", "a1a"), "a1a2 a1a2,a2a3");
    EXPECT_EQ(lion_game().moves("w3/l3/p3/L3 w", "a1a"), "a1a2");
}

TEST(ProtectedPieces, MayNotBeTakenStraightBackByALesserPiece) {
    const std::string play = "l2w/3L/4/R2S w moves ";
    EXPECT_EQ(lion_game().moves(play + "a1a2", "d4"), "d4c4 d4d3");
    EXPECT_EQ(lion_game().moves(play + "a1a4", "d4"), "d4c4");
}

TEST(ProtectedPieces, MayDifferBySide) {
    const Game game("plain", "protected_pieces: {pieces: {white: r, black: s}}");
    EXPECT_EQ(game.moves("w3/s3/4/R3 w", "a1a"), "a1a2");
    EXPECT_EQ(game.moves("w3/r3/4/R3 w", "a1a"), "a1a2 a1a3");
}

}  // namespace
}  // namespace legwork
