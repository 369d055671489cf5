#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples giving_check_samples(
    "giving_check", {"giving_check=never; pieces.k.royal=always;",
                     "giving_check=not_by_drop; drops.captures=true; pieces.k.royal=always;"});

TEST(GivingCheck, NeverBarsDirectAndDiscoveredChecks) {
    const Game game("plain", royal_wazir + "giving_check: never");
    EXPECT_EQ(game.moves("k3/4/4/1R2 w"), "b1b2 b1b3 b1c1 b1d1");
    EXPECT_EQ(game.moves("k3/4/W3/R3 w", "a2"), "");
}

TEST(GivingCheck, NotByDropLeavesMovesFree) {
    const Game game("plain", royal_wazir + "drops: {zone: a1 c1}, giving_check: not_by_drop");
    EXPECT_EQ(game.moves("k3/4/4/1R2[R] w", "R"), "R@c1");
    EXPECT_EQ(game.moves("k3/4/4/1R2[R] w", "b1a"), "b1a1");
}

TEST(GivingCheck, NotByDropHoldsForPiecesThatNeedNotBeInHand) {
    const Game game("plain",
                    royal_wazir + "drops: {zone: a3 b3, endless: w}, giving_check: not_by_drop");
    EXPECT_EQ(game.moves("k3/4/4/4 w"), "W@b3");
}

}  // namespace
}  // namespace legwork
