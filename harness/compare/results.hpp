#pragma once

#include <span>

#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

/// What has become of each case, regressions first. Cases are matched by suite and name. A change
/// has the findings of the version that is at fault.
[[nodiscard]] reports::Comparison compare_cases(const reports::RunResult& before,
                                                const reports::RunResult& after);

/// Compares stored results, given as old, new, old, new and so on. The first pair gives the cases.
/// Each pair gives one sample of throughput, or one for each repeat of a benchmark.
[[nodiscard]] reports::Comparison compare_results(std::span<const reports::RunResult> runs);

}  // namespace legwork::harness
