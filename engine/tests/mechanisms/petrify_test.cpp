#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples petrify_samples("petrify",
                              {"petrify=a;", "pieces.k.royal=none; petrify=a p;", "petrify=k b;"});

TEST(Petrify, TakingASpareKingEndsTheCheckByTheLastOne) {
    // White's last king may not turn to stone, so it can no longer take on a4.
    const Game game("plain", "pieces: {k: {betza: K, royal: last}}, petrify: k");
    EXPECT_EQ(game.moves("k3/K3/3r/3K b", "d2"), "d2d1");
}

TEST(Petrify, TurnsOnlyTheListedCapturersIntoWalls) {
    const Game game("plain", "petrify: r");
    EXPECT_EQ(game.board("4/4/ss2/RW2 w moves a1a2"), "4/4/*s2/1W2");
    EXPECT_EQ(game.board("4/4/ss2/RW2 w moves b1b2"), "4/4/sW2/R3");
    EXPECT_EQ(game.board("4/4/4/R3 w moves a1a2"), "4/4/R3/4");
}

TEST(Petrify, KeepsAKingFromCapturingAndSoFromChecking) {
    const Game game("petrified");
    EXPECT_EQ(game.moves("7k/8/8/8/8/8/n7/K7 w"), "a1b1 a1b2");
    EXPECT_EQ(game.moves("8/8/8/8/8/k7/8/K7 w"), "a1a2 a1b1 a1b2");
}

TEST(Petrify, DoesNotExcuseACheck) {
    const Game game("plain", "petrify: w, pieces: {k: {betza: W, royal: last}}");
    EXPECT_EQ(game.moves("k2r/W3/4/3K w", "a3"), "");
}

}  // namespace
}  // namespace legwork
