#pragma once

#include <vector>

#include "reports/comparison/ratio.hpp"

namespace legwork::harness {

/// The values are not empty.
[[nodiscard]] double median(std::vector<double> values);
[[nodiscard]] double geometric_mean(const std::vector<double>& values);

/// The geometric mean of ratios that were measured independently, and from three on its interval.
[[nodiscard]] reports::Ratio estimate_ratio(const std::vector<double>& ratios);

/// The times of an old and a new version, summed over cases for each repeat. Long cases so weigh
/// most, and they are the ones that are timed best.
class PairedTimes {
public:
    /// The seconds of one case. Repeats beyond the fewest that any case has are left out.
    void add(const std::vector<double>& old_seconds, const std::vector<double>& new_seconds);

    [[nodiscard]] std::size_t cases() const { return cases_; }
    /// The new version's throughput over the old one's, for each repeat that took any time.
    [[nodiscard]] std::vector<double> ratios() const;
    /// Of the new version, in a typical repeat. There must be one.
    [[nodiscard]] double seconds_per_case() const;

private:
    std::size_t cases_ = 0;
    std::vector<double> old_seconds_;
    std::vector<double> new_seconds_;
};

}  // namespace legwork::harness
