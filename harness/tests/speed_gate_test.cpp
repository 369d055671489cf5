
#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "harness/runs/timing/statistics.hpp"

namespace legwork::harness {
namespace {

struct SimulatedGate {
    reports::SpeedVerdict verdict;
    std::size_t samples;
};

/// A limit of 10% on an engine of that true speed, timed with 10% of noise.
SimulatedGate simulate_gate(double speed, std::mt19937& random) {
    std::normal_distribution<double> noise(0, 0.1);
    const auto sample = [&](std::size_t count) {
        std::vector<double> ratios(count);
        for (double& ratio : ratios) ratio = speed * std::exp(noise(random));
        return ratios;
    };
    reports::Throughput throughput{.max_slowdown_percent = 10};
    sample_until_decided(throughput, sample(10), sample);
    return {throughput.verdict().value(), throughput.ratio.value().samples};
}

TEST(SpeedGate, SamplesOnlyAsLongAsItMust) {
    std::mt19937 random(1);
    const SimulatedGate plain = simulate_gate(0.5, random);
    EXPECT_EQ(plain.verdict, reports::SpeedVerdict::too_slow);
    EXPECT_EQ(plain.samples, 10U);
    // Ten samples seldom show that 0.95 is above 0.9.
    for (int run = 0; run < 20; ++run)
        EXPECT_EQ(simulate_gate(0.95, random).verdict, reports::SpeedVerdict::within_limit);
}

TEST(SpeedGate, RepeatedLooksKeepTheConfidence) {
    // At the limit itself either verdict is unfounded. Five looks of 95% would give about 16%.
    std::mt19937 random(2);
    int decided = 0;
    for (int run = 0; run < 1000; ++run) {
        const SimulatedGate gate = simulate_gate(0.9, random);
        if (gate.verdict == reports::SpeedVerdict::inconclusive) {
            ASSERT_EQ(gate.samples, 160U);
        } else {
            ++decided;
        }
    }
    EXPECT_LT(decided, 65);  // 5%, and two standard errors of this trial
}

TEST(SpeedGate, WiderIntervalIsThatOfStudentsTable) {
    for (const auto& [samples, quantile] :
         {std::pair(3, 9.925), std::pair(10, 3.250), std::pair(121, 2.617)}) {
        std::vector<double> ratios(samples, 1);
        ratios[0] = std::exp(1.0);
        ratios[1] = std::exp(-1.0);
        const double standard_error = std::sqrt(2.0 / (samples - 1) / samples);
        EXPECT_NEAR(std::log(estimate_ratio(ratios, 0.99).interval.value().high) / standard_error,
                    quantile, 0.001);
    }
}

}  // namespace
}  // namespace legwork::harness
