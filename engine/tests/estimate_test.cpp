#include <gtest/gtest.h>

#include <cmath>

#include "engine/tests/effort.hpp"
#include "engine/tests/game.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

constexpr double least_effort = 0;

TEST(Estimate, IntervalHoldsTheCountForMostSeedsAndIsNarrow) {
    const Generator generator(Game("joust").rules());
    const Position start = start_position(generator.rules());
    const double log_count = std::log10(126'500.0);  // Fairy-Stockfish's
    const int seeds = with_effort(40);
    int held = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Estimate estimate =
            estimate_perft(generator, start, 7, {static_cast<std::uint64_t>(seed), least_effort});
        held += estimate.log_low <= log_count && log_count <= estimate.log_high ? 1 : 0;
        EXPECT_LT(estimate.log_high - estimate.log_low, std::log10(1.1));
        EXPECT_TRUE(estimate.is_reliable);
    }
    EXPECT_GE(held, seeds * 8 / 10);
}

TEST(Estimate, DependsOnTheSeedAndNotOnTheThreads) {
    const Generator generator(Game("joust").rules());
    const auto estimate = [&](std::uint64_t seed, int threads) {
        return estimate_perft(generator, start_position(generator.rules()), 6, {seed, least_effort},
                              {.threads = threads})
            .log_nodes;
    };
    EXPECT_EQ(estimate(1, 1), estimate(1, 3));
    EXPECT_NE(estimate(1, 1), estimate(2, 1));
}

TEST(Estimate, IsExactWhileAllLinesFitInOneGroup) {
    const Generator generator(Game("chess").rules());
    const Estimate estimate = estimate_perft(generator, start_position(generator.rules()), 2);
    EXPECT_DOUBLE_EQ(estimate.log_low, std::log10(400.0));
    EXPECT_DOUBLE_EQ(estimate.log_high, std::log10(400.0));
}

TEST(Estimate, IsNotTrustedIfEveryLineHasEnded) {
    const Generator generator(Game("joust").rules());
    const Estimate estimate =
        estimate_perft(generator, start_position(generator.rules()), 70, {.effort = least_effort});
    EXPECT_TRUE(std::isinf(estimate.log_nodes));
    EXPECT_FALSE(estimate.is_reliable);
}

}  // namespace
}  // namespace legwork
