#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

TEST(Royal, AlwaysGuardsEveryRoyalPiece) {
    const Game game("plain", royal_wazir + "start: 4/4/4/K2K w");
    EXPECT_EQ(game.moves("r3/4/4/K2K w"), "a1b1");
}

TEST(Royal, LastGuardsAPieceOnlyOnceItHasNoSpare) {
    const Game game("plain", "pieces: {w: {royal: last}}");
    EXPECT_EQ(game.moves("r3/4/4/W3 w"), "a1b1");
    EXPECT_EQ(game.moves("r2r/4/4/W2W w"), "a1a2 a1b1 d1c1 d1d2");
}

TEST(Royal, SpareRoyalsRaisesTheNumberThatIsGuarded) {
    const Game game("plain", "pieces: {w: {royal: last, spare_royals: 1}}");
    EXPECT_EQ(game.moves("r3/4/4/W2W w"), "a1b1");
    EXPECT_EQ(game.moves("r3/4/3W/W2W w", "a1"), "a1a2 a1b1");
}

TEST(Royal, DupleRoyalsMayNotAllBeAttacked) {
    const Game game("plain", "pieces: {w: {royal: duple}}");
    EXPECT_EQ(game.moves("r2r/4/4/W2W w"), "a1b1 d1c1");
    EXPECT_EQ(game.moves("r3/4/4/W2W w"), "a1a2 a1b1 d1c1 d1d2");
}

TEST(Royal, ASpareCountsAtOnceUnlessItAppearsByTurningOver) {
    const std::string pieces = "pieces: {w: {royal: last}, +p: {as: w}}, ";
    const std::string fen = "r3/3P/4/W3 w";
    EXPECT_EQ(Game("plain", pieces + "promotion: {pieces: p, to: w, zone: 4}").moves(fen, "d3"),
              "d3d4w");
    EXPECT_EQ(Game("plain", pieces + "promotion: {to: promoted, zone: 4}").moves(fen, "d3"), "");
    EXPECT_EQ(Game("plain", pieces + "drops: {zone: d1}").moves("r3/4/4/W3[W] w", "W"), "W@d1");
}

}  // namespace
}  // namespace legwork
