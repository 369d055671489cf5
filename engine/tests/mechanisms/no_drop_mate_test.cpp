#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples no_drop_mate_samples("no_drop_mate", {"drops.captures=true; no_drop_mate=p a b;"});

TEST(NoDropMate, BarsOnlyMateByTheDroppedPiece) {
    const Game game("minishogi");
    EXPECT_EQ(game.moves("k1K2/5/1G3/5/5[P] w", "P@a4"), "");
    EXPECT_EQ(game.moves("k1K2/5/1G3/5/5[R] w", "R@a4"), "R@a4");
    EXPECT_EQ(game.moves("k1K2/5/PG3/5/5[] w", "a3"), "a3a4");
    EXPECT_EQ(Game("minishogi", "no_drop_mate: null").moves("k1K2/5/1G3/5/5[P] w", "P@a4"), "P@a4");
}

TEST(NoDropMate, AllowsACheckThatHasALegalAnswer) {
    const Game game("minishogi");
    EXPECT_EQ(game.moves("k4/5/1G3/5/4K[P] w", "P@a4"), "P@a4");
    EXPECT_EQ(game.moves("kg3/5/1G3/5/4K[P] w", "P@a4"), "P@a4");
    EXPECT_EQ(game.moves("kg2R/5/1G3/5/4K[P] w", "P@a4"), "");
}

}  // namespace
}  // namespace legwork
