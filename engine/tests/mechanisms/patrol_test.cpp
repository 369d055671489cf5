#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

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

}  // namespace
}  // namespace legwork
