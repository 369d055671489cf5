#include <gmock/gmock.h>

#include "engine/tests/game.hpp"
#include "engine/tests/mechanism_samples.hpp"

namespace legwork {
namespace {

const Samples check_count_samples("check_count", {"check_count=true;"});

TEST(CheckCount, EndsWithTheLastCheck) {
    const Game game("3check");
    EXPECT_EQ(game.fen("7k/8/8/8/8/8/8/KR6 w - - 2+3 moves b1b8"),
              "1R5k/8/8/8/8/8/8/K7 b - - 1+3 1 1");
    EXPECT_EQ(game.ending("7k/8/8/8/8/8/8/KR6 w - - 1+3 moves b1b8"), "check_count");
    EXPECT_EQ(game.ending("7k/8/8/8/8/8/8/KR6 w - - 1+3 moves b1b7"), "");
}

}  // namespace
}  // namespace legwork
