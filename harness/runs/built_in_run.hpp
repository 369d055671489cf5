#pragma once

#include <string>
#include <vector>

#include "analysis/suite/planned_case.hpp"
#include "harness/engines/files/engine_file.hpp"

/// What `legwork run --engine` does without a suite. No timing enters into it, so the same engine
/// gets the same questions on any machine.
namespace legwork::harness {

/// Every count up to this size is asked, and in each game the smallest count above it.
inline constexpr Count default_nodes = 1'000'000;

enum class Depths : bool { all, default_work };

struct BuiltInRun {
    std::vector<PlannedCase> cases;
    std::vector<std::string> not_checked;  // as in `reports::EngineInfo`
};

/// The built-in cases of the games that the engine plays, and cases in which it plays each sort of
/// move. With a `variant`, only that one's.
[[nodiscard]] BuiltInRun built_in_run(const EngineSpec& spec, const std::string& variant,
                                      Depths depths);

/// A case for each position in which the engine crashed or hung while its dialect was learnt.
[[nodiscard]] std::vector<PlannedCase> cases_of_learning_failures(const EngineSpec& spec);
/// Whether the result is of such a case.
[[nodiscard]] bool is_from_learning(const reports::CaseResult& result);

}  // namespace legwork::harness
