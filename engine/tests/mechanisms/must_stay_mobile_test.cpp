#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples must_stay_mobile_samples("must_stay_mobile", {"must_stay_mobile=true;"});

TEST(MustStayMobile, ForcesPromotionWhereThePieceWouldBeStuck) {
    const Game shogi("shogi");
    EXPECT_EQ(shogi.moves("8k/9/9/L8/9/9/9/9/8K w", "a6"), "a6a7 a6a7+ a6a8 a6a8+ a6a9+");
    EXPECT_EQ(shogi.moves("8k/9/9/N8/9/9/9/9/8K w", "a6"), "a6b8+");
}

TEST(MustStayMobile, BarsDropsOnDeadSquares) {
    const Game game("plain", "drops: true, must_stay_mobile: true");
    EXPECT_EQ(game.moves("4/4/4/4[Pp] w", "P@a"), "P@a1 P@a2 P@a3");
    EXPECT_EQ(game.moves("4/4/4/4[Pp] b", "P@a"), "P@a2 P@a3 P@a4");
}

}  // namespace
}  // namespace legwork
