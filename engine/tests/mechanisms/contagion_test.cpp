#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples contagion_samples("contagion", {"contagion.pieces=b;",
                                              "contagion.pieces=a c; contagion.immune=p;"});

TEST(Contagion, TakesThePlaceOfPromotionAndSparesTheKing) {
    const Game game("werewolf");
    EXPECT_EQ(game.moves("w3k3/1P6/8/8/8/8/8/4K3 w - -", "b7a"), "b7a8");
    EXPECT_EQ(game.board("w3k3/1P6/8/8/8/8/8/4K3 w - - moves b7a8"), "W3k3/8/8/8/8/8/8/4K3");
    EXPECT_EQ(game.board("4k3/8/8/8/8/8/4w3/4K3 w - - moves e1e2"), "4k3/8/8/8/8/8/4K3/8");
}

TEST(Contagion, OnlyOneSidesPieceIsContagious) {
    const Game game("plain", "contagion: {pieces: {black: s}}");
    EXPECT_EQ(game.board("4/4/s3/W3 w moves a1a2"), "4/4/S3/4");
    EXPECT_EQ(game.board("4/4/S3/w3 b moves a1a2"), "4/4/w3/4");
}

}  // namespace
}  // namespace legwork
