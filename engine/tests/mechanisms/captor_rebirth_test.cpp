#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples captor_rebirth_samples("captor_rebirth", {with_homes("captor_rebirth"),
                                                        with_homes("captor_rebirth") +
                                                            "captor_rebirth.takes_at_home=false;"});

TEST(CaptorRebirth, NeedsAFreeHomeToCaptureOrToCheck) {
    const Game game("anticirce");
    EXPECT_EQ(game.board("4k3/8/8/8/2p5/8/2Q5/4K3 w - - moves c2c4"), "4k3/8/8/8/8/8/8/3QK3");
    EXPECT_EQ(game.moves("4k3/8/8/8/2p5/8/2Q5/3NK3 w - -", "c2c"), "c2c1 c2c3");
    EXPECT_EQ(game.moves("3nk3/8/8/4Q3/8/8/8/3NK3 w - -", "d1"), "d1b2 d1c3 d1e3 d1f2");
}

TEST(CaptorRebirth, MayForbidACaptureOnTheHomeSquare) {
    const std::string position = "4k3/8/8/8/8/8/2Q5/3nK3 w - -";
    EXPECT_EQ(Game("anticirce").moves(position, "c2d1"), "c2d1");
    EXPECT_EQ(Game("chess", "captor_rebirth: {takes_at_home: false}").moves(position, "c2d1"), "");
}

}  // namespace
}  // namespace legwork
