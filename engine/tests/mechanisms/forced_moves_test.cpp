#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples forced_capture_samples("forced_capture", {"forced_capture=true;",
                                                        "forced_capture=true; passing=always;"});

TEST(ForcedCapture, LeavesOnlyTheCaptures) {
    const Game game("plain", "forced_capture: true");
    EXPECT_EQ(game.moves("4/4/s3/W2P w"), "a1a2");
    EXPECT_EQ(game.moves("4/4/4/W2P w"), "a1a2 a1b1 d1d2");
}

TEST(ForcedCapture, CountsEnPassantButNoIllegalCapture) {
    const Game game("chess", "forced_capture: true");
    EXPECT_EQ(game.moves("7k/8/8/3pP3/8/8/8/K7 w - d6"), "e5d6");
    EXPECT_EQ(game.moves("r6k/8/8/8/8/1p6/P7/K7 w"), "a1b1 a1b2 a2a3 a2a4");
}

const Samples forced_drop_samples("forced_drop",
                                  {"drops.captures=true; forced_drop=a p; passing=always;",
                                   "drops.endless=p; drops.zone=3; forced_drop=all;"});

TEST(ForcedDrop, HoldsWhileSuchADropIsPossible) {
    const Game game("plain", "drops: {zone: a1}, forced_drop: s");
    EXPECT_EQ(game.moves("4/4/4/3P[SW] w"), "S@a1");
    EXPECT_EQ(game.moves("4/4/4/3P[W] w"), "W@a1 d1d2");
    EXPECT_EQ(game.moves("4/4/4/s2P[S] w"), "d1d2");
}

TEST(ForcedDrop, HoldsForPiecesThatNeedNotBeInHand) {
    EXPECT_EQ(Game("plain", "drops: {zone: d4, endless: s}, forced_drop: s").moves("4/4/4/P3 w"),
              "S@d4");
}

}  // namespace
}  // namespace legwork
