// Sets of pieces that differ by side. The expected moves are worked out from the rules.

#include <gtest/gtest.h>

#include "variants/tests/game.hpp"

namespace legwork {
namespace {

TEST(SetsBySide, ExtinctionBindsOnlyTheSideThatIsNamed) {
    for (const std::string more : {"", ", together: true"}) {
        const Game game("plain", "extinction: {pieces: {black: w}" + more + "}");
        EXPECT_EQ(game.moves("w3/4/4/P3 w"), "a1a2");
        EXPECT_EQ(game.ending("r3/4/4/W3 w"), "extinction");
        EXPECT_EQ(game.ending("w2p/R3/4/4 w moves a3a4"), "extinction");
    }
    const Game both("plain", "extinction: {pieces: {white: r p, black: all}}");
    EXPECT_EQ(both.ending("s3/4/4/RP2 w"), "");
    EXPECT_EQ(both.ending("s3/4/4/RW2 w"), "extinction");
    EXPECT_EQ(both.ending("4/4/4/RP2 w"), "extinction");
}

TEST(SetsBySide, ExplosionSparesEachSidesOwnSet) {
    const Game game("plain", "explosion: {spares: {white: s}, immune: {black: w}}");
    EXPECT_EQ(game.board("4/Sps1/1W2/4 w moves b2b3"), "4/S3/4/4");
    EXPECT_EQ(game.board("4/Sws1/1P2/4 b moves b3b2"), "4/S3/1w2/4");
}

TEST(SetsBySide, OnlyOneSideDropsWithoutEnd) {
    const Game game("plain", "drops: {zone: a2, endless: {white: s}}");
    EXPECT_EQ(game.moves("3p/4/4/4 w"), "S@a2");
    EXPECT_EQ(game.moves("3p/4/4/4 b"), "d4d3");
    EXPECT_EQ(game.board("4/4/4/4[s] b moves S@a3"), "4/s3/4/4[]");
}

TEST(SetsBySide, OnlyOneSideBalancesSquareColours) {
    const Game game("plain", "drops: {zone: a2 b2, opposite_colours: {white: s}}");
    EXPECT_EQ(game.moves("s3/4/4/S3[Ss] w"), "S@a2");
    EXPECT_EQ(game.moves("s3/4/4/S3[Ss] b"), "S@a3 S@b3");
}

TEST(SetsBySide, OnlyOneSidesPieceIsContagious) {
    const Game game("plain", "contagion: {pieces: {black: s}}");
    EXPECT_EQ(game.board("4/4/s3/W3 w moves a1a2"), "4/4/S3/4");
    EXPECT_EQ(game.board("4/4/S3/w3 b moves a1a2"), "4/4/w3/4");
}

TEST(SetsBySide, EachSideConnectsItsOwnPieces) {
    const Game game("plain", "connection: {row: 2, pieces: {white: w, black: r}}");
    EXPECT_EQ(game.ending("4/4/4/WW2 b"), "connection");
    EXPECT_EQ(game.ending("ww2/4/4/4 w"), "");
    EXPECT_EQ(game.ending("rr2/4/4/4 w"), "connection");
}

TEST(SetsBySide, EachSideHasItsOwnPrize) {
    const Game game("plain", "protected_pieces: {pieces: {white: r, black: s}}");
    EXPECT_EQ(game.moves("w3/s3/4/R3 w", "a1a"), "a1a2");
    EXPECT_EQ(game.moves("w3/r3/4/R3 w", "a1a"), "a1a2 a1a3");
}

}  // namespace
}  // namespace legwork
