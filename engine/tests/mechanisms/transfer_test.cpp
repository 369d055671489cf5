#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const Samples transfer_samples("transfer", {"transfer=true;"});

TEST(Transfer, NeedsAnEmptySquareOnTheOtherBoard) {
    const Game game("plain", "board: pair 2x2, start: 2/W1|s1/2 w, transfer: true");
    EXPECT_EQ(game.moves("start"), "a1b1");
    EXPECT_EQ(game.board("start moves a1b1"), "2/2|s1/1W");
    EXPECT_THAT(game.refusal("2/W1|2/s1 w"), HasSubstr("occupied on both boards"));
}

TEST(Transfer, ACheckIsBlockedOnlyFromTheOtherBoard) {
    EXPECT_EQ(Game("alice").moves("4r2k/8/8/8/8/8/R7/4K3|8/8/8/8/8/R7/8/8 w - -", "a"), "a3e3");
}

}  // namespace
}  // namespace legwork
