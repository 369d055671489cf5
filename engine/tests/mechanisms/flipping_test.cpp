#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples flipping_samples("flipping",
                               {"pieces.k.royal=none; flipping=adjacent;",
                                "pieces.k.royal=none; flipping=enclosed; drops.endless=p;"});

TEST(Flipping, EnclosedTurnsWholeLinesThatAnOwnPieceCloses) {
    EXPECT_EQ(
        Game("plain", "drops: true, flipping: enclosed").board("S3/s3/ss2/1ss1[S] w moves S@a1"),
        "S3/S3/Ss2/Sss1[]");
}

TEST(Flipping, AdjacentTurnsTheNeighboursAndKeepsTheirTypes) {
    EXPECT_EQ(Game("plain", "flipping: adjacent").board("s3/r3/1ss1/W3 w moves a1a2"),
              "s3/R3/WSs1/4");
}

TEST(Flipping, AdjacentSupportedNeedsAFriendOnlyAfterADrop) {
    const Game game("plain", "drops: true, flipping: adjacent_supported");
    EXPECT_EQ(game.board("4/4/s3/4[S] w moves S@a1"), "4/4/s3/S3[]");
    EXPECT_EQ(game.board("4/4/s3/1S2[S] w moves S@a1"), "4/4/S3/SS2[]");
    EXPECT_EQ(game.board("4/4/s3/1W2[] w moves b1a1"), "4/4/S3/W3[]");
}

TEST(Flipping, OnARingEnclosesNothingWithAPieceThatItHasJustFlipped) {
    const Game game("plain", "board: ring 4x4, flipping: enclosed");
    EXPECT_EQ(game.board("1s1S/2s1/1s2/1W2 w moves b1a1"), "1s1S/2S1/1S2/W3");
    EXPECT_EQ(game.board("1s2/2s1/1s1S/1W2 w moves b1a1"), "1S2/2S1/1s1S/W3");
}

}  // namespace
}  // namespace legwork
