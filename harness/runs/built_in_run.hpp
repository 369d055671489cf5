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

enum class Depths : bool { all, default_work };

struct BuiltInRun {
    std::vector<PlannedCase> cases;
    std::vector<std::string> not_checked;  // as in `reports::EngineInfo`
};

/// Returns the built-in cases of the variants that the engine plays, or of `variant` alone, and
/// cases in which the engine plays each sort of move.
[[nodiscard]] BuiltInRun built_in_run(const EngineSpec& spec, const std::string& variant,
                                      Depths depths);

/// Returns a case for each position in which the engine crashed or hung while its dialect was
/// learnt.
[[nodiscard]] std::vector<PlannedCase> cases_of_learning_failures(const EngineSpec& spec);
/// Returns whether the result is of such a case.
[[nodiscard]] bool is_from_learning(const reports::CaseResult& result);

}  // namespace legwork::harness
