#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples defection_samples("defection", {"defection=true;", "defection.pieces=p a;"});

TEST(Defection, ACaptorChangesSidesAndMayNotCheckItsOldKing) {
    const Game game("andernach");
    EXPECT_EQ(game.board("4k3/8/8/8/2p5/8/2R5/4K3 w - - moves c2c4"), "4k3/8/8/8/2r5/8/8/4K3");
    EXPECT_EQ(game.moves("4k3/8/8/8/8/8/2R1p3/4K3 w - -", "c2e"), "");
}

}  // namespace
}  // namespace legwork
