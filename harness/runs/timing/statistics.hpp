#pragma once

#include <vector>

#include "reports/comparison/ratio.hpp"

namespace legwork::harness {

/// The values are not empty.
[[nodiscard]] double median(std::vector<double> values);
[[nodiscard]] double geometric_mean(const std::vector<double>& values);

/// The geometric mean of ratios that were measured independently, and from three on its interval.
[[nodiscard]] reports::Ratio estimate_ratio(const std::vector<double>& ratios,
                                            double confidence = reports::usual_confidence);

/// The times of one case on an old and a new version.
struct PairedTimes {
    double old_seconds = 0;
    double new_seconds = 0;

    /// False if both are so quick that their time is mostly that of the pipes and the scheduler.
    [[nodiscard]] bool is_long_enough() const;
};

/// The new version's throughput over the old one's. Times are summed over the cases, so the long
/// ones weigh most, and they are the ones that are timed best.
[[nodiscard]] double throughput_ratio(const std::vector<PairedTimes>& cases);

}  // namespace legwork::harness
