#pragma once

#include <string>
#include <vector>

#include "analysis/suite/planned_case.hpp"
#include "harness/engines/files/engine_file.hpp"

/// What `legwork run --engine` does without a suite. No timing enters into it, so the same engine
/// gets the same questions on any machine.
namespace legwork::harness {

/// Every count up to this size is asked, and in each variant the smallest count above it.
inline constexpr Count default_nodes = 1'000'000;

/// Returns the built-in cases of the variants that the engine plays, or of `variant` alone, and
/// cases in which the engine plays each sort of move. Without a budget, the counts are the default
/// ones. What is left out is added to the spec's `not_checked`.
[[nodiscard]] std::vector<PlannedCase> built_in_run(EngineSpec& spec, const std::string& variant,
                                                    const Budget& budget);

/// Returns a case for each position in which the engine crashed or hung while its dialect was
/// learnt.
[[nodiscard]] std::vector<PlannedCase> cases_of_learning_failures(const EngineSpec& spec);
/// Returns whether the result is of such a case.
[[nodiscard]] bool is_from_learning(const reports::CaseResult& result);

}  // namespace legwork::harness
