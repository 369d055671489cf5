#pragma once

#include <optional>
#include <span>
#include <string>

#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

/// Returns what has become of each case, regressions first. Cases are matched by suite and name.
[[nodiscard]] reports::Comparison compare_cases(const reports::RunResult& before,
                                                const reports::RunResult& after);

/// Compares stored results, given as old, new, old, new and so on. Each pair gives one sample of
/// throughput.
[[nodiscard]] reports::Comparison compare_results(std::span<const reports::RunResult> runs);

/// Returns whether the case fails by a crash, a hang or nonsense, which leave its counts unknown.
[[nodiscard]] bool is_engine_failure(const reports::CaseResult& result);

/// Says what the old result checked and the new one does not, or returns "" if there is nothing.
[[nodiscard]] std::string lost_check(const reports::CaseResult& before,
                                     const reports::CaseResult& after);

/// Returns nothing if the case is as it was. One of the two results may be null. The change has the
/// findings of the version that is at fault.
[[nodiscard]] std::optional<reports::CaseChange> change_between(const reports::CaseResult* before,
                                                                const reports::CaseResult* after);

}  // namespace legwork::harness
