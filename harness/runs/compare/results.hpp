#pragma once

#include <span>

#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

/// What has become of each case, regressions first. Cases are matched by suite and name.
[[nodiscard]] reports::Comparison compare_cases(const reports::RunResult& before,
                                                const reports::RunResult& after);

/// Compares stored results, given as old, new, old, new and so on. Each pair gives one sample of
/// throughput.
[[nodiscard]] reports::Comparison compare_results(std::span<const reports::RunResult> runs);

}  // namespace legwork::harness
