#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples pickup_samples("pickup", {"pickup=true; drops.captures=true;"});

TEST(Pickup, LiftsAPieceIntoTheHand) {
    const Game game("plain", "drops: true, pickup: {pieces: s}");
    EXPECT_EQ(game.moves("4/4/4/S3[] w"), "S^a1");
    EXPECT_EQ(game.board("4/4/4/S3[] w moves S^a1"), "4/4/4/4[S]");
}

}  // namespace
}  // namespace legwork
