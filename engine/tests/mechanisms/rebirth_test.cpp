#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

const Samples rebirth_samples("rebirth", {with_homes("rebirth"),
                                          with_homes("rebirth") + "rebirth.pieces=p a;"});

TEST(Rebirth, ChoosesTheHomeByFileOrColour) {
    const Game game("circe");
    EXPECT_EQ(game.board("4k3/8/8/8/2p5/8/2R5/4K3 w - - moves c2c4"), "4k3/2p5/8/8/2R5/8/8/4K3");
    EXPECT_EQ(game.board("4k3/8/8/8/2n5/8/2R5/4K3 w - - moves c2c4"), "4k1n1/8/8/8/2R5/8/8/4K3");
    EXPECT_EQ(game.board("4k1b1/8/8/8/2n5/8/2R5/4K3 w - - moves c2c4"), "4k1b1/8/8/8/2R5/8/8/4K3");
}

TEST(Rebirth, FindsTheHomesOfAnotherArray) {
    EXPECT_EQ(
        Game("capablanca", "rebirth: true").board("5k4/10/10/10/2c7/10/2R7/5K4 w - - moves c2c4"),
        "5k1c2/10/10/10/2R7/10/10/5K4");
}

TEST(Rebirth, ARebornRookCastlesWithAKingThatHasNotMoved) {
    EXPECT_EQ(Game("circe").moves("4k3/8/8/1n6/8/8/8/R3K3 w Q - moves a1a3 b5a3", "e1c"), "e1c1");
}

TEST(Rebirth, IsRefusedWhereTheHomeIsInDoubt) {
    EXPECT_THAT(definition_fault("modern", "rebirth: true"),
                HasSubstr("under 'homes', give 'n' one square"));
    EXPECT_THAT(definition_fault("crazyhouse", "rebirth: true"),
                HasSubstr("'rebirth' cannot be combined with 'drops'"));
}

}  // namespace
}  // namespace legwork
