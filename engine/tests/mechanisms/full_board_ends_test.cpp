#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples full_board_ends_samples("full_board_ends",
                                      {"drops.endless=p; full_board_ends=true;",
                                       "drops.endless=p; full_board_ends.reach=1;"});

TEST(FullBoardEnds, EndsWhenNoSquareIsEmpty) {
    const Game game("plain", "full_board_ends: true");
    EXPECT_EQ(game.ending("ssss/ssss/sss*/Rsss w"), "full_board_ends");
    EXPECT_EQ(game.ending("ssss/ssss/sss1/Rsss w"), "");
}

TEST(FullBoardEnds, WithReachIgnoresEmptySquaresFarFromEveryPiece) {
    const Game game("plain", "full_board_ends: {reach: 2}");
    EXPECT_EQ(game.ending("4/****/****/Rsss w"), "full_board_ends");
    EXPECT_EQ(game.ending("4/***1/****/Rs** w"), "");
    EXPECT_EQ(game.ending("4/***1/****/R*** w"), "full_board_ends");
}

}  // namespace
}  // namespace legwork
