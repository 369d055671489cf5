#pragma once

#include <functional>
#include <vector>

#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

/// Why `PairedTimes::is_long_enough` must hold for some case, as a `Throughput::doubt`.
inline constexpr const char* only_short_cases =
    "every case takes under a millisecond, which is mostly overhead; time deeper counts";

/// Makes so many more samples of a throughput ratio. It returns fewer if it cannot go on.
using RatioSampler = std::function<std::vector<double>(std::size_t samples)>;

/// Sets `throughput.ratio` from `ratios`. If there is a limit, and the samples leave it undecided,
/// their number is doubled, up to four times. The intervals are widened for that, so that all five
/// looks together are wrong no more often than one look with the usual confidence.
void sample_until_decided(reports::Throughput& throughput, std::vector<double> ratios,
                          const RatioSampler& sample_more);

}  // namespace legwork::harness
