#pragma once

#include <span>
#include <string>
#include <vector>

#include "reports/record/result.hpp"

namespace legwork::reports {

struct ThroughputSeries {
    std::string name;
    std::vector<double> rates;  // nodes per second in each run; 0 where it has none
};

/// A series for each suite, after one named "all suites" if there are several. A series counts
/// only the cases that passed in all of its runs, so that a new case does not look like new speed.
[[nodiscard]] std::vector<ThroughputSeries> throughput_history(std::span<const RunResult> runs);

}  // namespace legwork::reports
