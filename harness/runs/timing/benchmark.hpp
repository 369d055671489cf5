#pragma once

#include <deque>
#include <vector>

#include "analysis/diagnosis/judge.hpp"
#include "reports/text/layout.hpp"

namespace legwork::harness {

/// Returns the case with nothing but its total at that depth, as it is timed.
[[nodiscard]] PlannedCase with_only_depth(const PlannedCase& planned, int depth);

/// Times one depth of a case on the counter of each judge, after a warm-up. They take turns, in an
/// order that is reversed each time, so that a change in the machine's speed hits them alike.
/// Returns a result for each: `seconds` is the median, and `samples` has every repeat. A counter
/// that cannot play the case is left out of the turns. A wrong answer leaves the case untimed for
/// all.
[[nodiscard]] std::vector<reports::CaseResult> run_benchmark(const PlannedCase& planned, int depth,
                                                             std::deque<Judge>& judges, int threads,
                                                             int repeats);

/// Returns a row for each case. With two runs of the same cases, a column has the first run's
/// throughput over the second's, and a last row has the geometric mean.
[[nodiscard]] reports::Table benchmark_table(const std::vector<reports::RunResult>& runs);

}  // namespace legwork::harness
