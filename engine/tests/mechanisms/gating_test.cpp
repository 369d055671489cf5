#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples gating_samples("gating",
                             {"gating=true; drops.captures=true;", "gating.partner_square=false;"});

TEST(Gating, OffersEachPieceInHandBehindAFirstMove) {
    const Game game("seirawan");
    const std::string fen = "4k3/8/8/8/8/8/8/1N2K1N1[HE] w B";
    EXPECT_EQ(game.moves(fen, "b1c3"), "b1c3 b1c3e b1c3h");
    EXPECT_EQ(game.moves(fen, "g1f3"), "g1f3");
    EXPECT_EQ(game.board(fen + " moves b1c3h"), "4k3/8/8/8/8/2N5/8/1H2K1N1[E]");
    EXPECT_EQ(game.moves(fen + " moves b1c3 e8e7 c3b1 e7e8", "b1c3"), "b1c3");
}

TEST(Gating, DoesNotShieldTheKing) {
    EXPECT_EQ(Game("seirawan").moves("4k3/8/8/8/8/8/8/r1N1K3[H] w C", "c1"), "");
}

TEST(Gating, InCastlingUsesEitherSquare) {
    const std::string fen = "4k3/8/8/8/8/8/8/4K2R[H] w K";
    const Game game("seirawan");
    EXPECT_EQ(game.board(fen + " moves e1g1h"), "4k3/8/8/8/8/8/8/4HRK1[]");
    EXPECT_EQ(game.board(fen + " moves h1e1h"), "4k3/8/8/8/8/8/8/5RKH[]");
    EXPECT_EQ(Game("seirawan", "gating: {partner_square: false}").moves(fen, "h1e1"), "");
}

}  // namespace
}  // namespace legwork
