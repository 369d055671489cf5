#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples passing_samples("passing", {"passing=always;", "passing=when_stuck;"});

TEST(Passing, AlwaysAddsAMoveExceptInCheck) {
    const Game game("plain", royal_wazir + "passing: always");
    EXPECT_EQ(game.moves("4/4/4/S2K w"), "d1c1 d1d1 d1d2");
    EXPECT_EQ(game.moves("3r/4/4/S2K w"), "d1c1");
}

TEST(Passing, WhenStuckIsALastResort) {
    const Game game("plain", "passing: when_stuck");
    EXPECT_EQ(game.moves("4/4/4/1SS1 w"), "b1b1");
    EXPECT_EQ(game.moves("4/4/4/1SP1 w"), "c1c2");
}

TEST(Passing, CanDifferBySide) {
    const Game game("plain", "passing: {white: never, black: always}");
    EXPECT_EQ(game.moves("s3/4/4/S3 w"), "");
    EXPECT_EQ(game.moves("s3/4/4/S3 b"), "a4a4");
}

TEST(Passing, TwiceInARowEndsTheGame) {
    const Game game("plain", "passing: always");
    EXPECT_EQ(game.ending("p3/4/4/S3 w moves a1a1 a4a4"), "passing");
    EXPECT_EQ(game.ending("p3/4/4/S3 w moves a1a1 a4a3 a1a1"), "");
}

}  // namespace
}  // namespace legwork
