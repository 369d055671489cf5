#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples royal_stands_in_check_samples("royal_stands_in_check",
                                            {"royal_stands_in_check=true;"});

TEST(RoyalStandsInCheck, OnlyTakesALoneChecker) {
    const Game game("plain", royal_wazir + "royal_stands_in_check: true");
    EXPECT_EQ(game.moves("r3/4/1W2/K3 w"), "b2a2");
    EXPECT_EQ(game.moves("4/4/r3/K3 w"), "a1a2");
    EXPECT_EQ(game.moves("4/4/r3/K2r w"), "");
    EXPECT_EQ(game.moves("4/4/4/K3 w"), "a1a2 a1b1");
}

}  // namespace
}  // namespace legwork
