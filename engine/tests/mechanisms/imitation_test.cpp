#include <gmock/gmock.h>

#include "engine/tests/game.hpp"

namespace legwork {
namespace {

using testing::HasSubstr;

TEST(Imitation, MovesAsThePieceThatMovedLast) {
    const Game game("plain", "pieces: {s: {betza: I}}");
    EXPECT_EQ(game.moves("2wr/4/4/S3 w"), "");
    EXPECT_EQ(game.moves("2wr/4/4/S3 b moves c4c3"), "a1a2 a1b1");
    EXPECT_EQ(game.moves("2wr/4/4/S3 b moves d4d3"), "a1a2 a1a3 a1a4 a1b1 a1c1 a1d1");
    EXPECT_THAT(game.fen("2wr/4/4/S3 b moves d4d3 a1a2"), HasSubstr("{imitated=R}"));
}

TEST(Imitation, AMoveMayNotGiveTheImitatorACheck) {
    const Game game("nocastle", "pieces: {n: {betza: I}}");
    EXPECT_EQ(game.moves("n6k/8/8/8/8/8/7P/K5R1 w - -", "g1"), "");
    EXPECT_EQ(game.moves("n6k/8/8/8/8/8/7P/K5R1 w - -", "h2"), "h2h3 h2h4");
}

}  // namespace
}  // namespace legwork
