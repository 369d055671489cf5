#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples facing_samples("facing", {"facing=illegal; pieces.k.royal=always;",
                                        "passing=always; facing=challenge;"});

TEST(Facing, IllegalPinsThePieceBetweenAndBarsTheLine) {
    const Game game("plain", royal_wazir + "facing: illegal");
    EXPECT_EQ(game.moves("k3/4/W3/K3 w", "a2"), "a2a3");
    EXPECT_EQ(game.moves("k3/4/4/1K2 w"), "b1b2 b1c1");
    EXPECT_EQ(game.moves("4/4/3k/K3 w"), "a1b1");
}

TEST(Facing, AChallengeMustBeBrokenOrEndsTheGameWithAPass) {
    const Game game("plain", royal_wazir + "facing: challenge, passing: always");
    EXPECT_EQ(game.moves("k3/4/1W2/K3 w"), "a1a1 a1b1 b2a2");
    EXPECT_EQ(game.ending("k3/4/1W2/K3 w moves a1a1"), "facing");
}

TEST(Facing, AChallengeCanBePassedEvenInCheck) {
    EXPECT_EQ(
        Game("plain", royal_wazir + "facing: challenge, passing: always").moves("k3/4/4/K2r w"),
        "a1a1");
}

TEST(Facing, ASecondRoyalPieceFacesTheEnemyToo) {
    const Game game("plain", "pieces: {w: {royal: last}}, facing: challenge, passing: always");
    // Only the piece on c2 can break the line, and c1 and c3 are still on it.
    EXPECT_EQ(game.moves("2w1/4/2W1/W3 w"), "a1a1 c2b2 c2d2");
    EXPECT_EQ(game.moves("w3/2w1/4/2W1 b"), "c3b3 c3c3 c3d3");
}

}  // namespace
}  // namespace legwork
