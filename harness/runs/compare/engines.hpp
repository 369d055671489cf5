#pragma once

#include <optional>
#include <vector>

#include "harness/engines/files/engine_file.hpp"
#include "harness/runs/runner.hpp"
#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

struct TimingPlan {
    int repeats = 10;  // with 0, nothing is timed
    /// With a limit, the repeats go on until `sample_until_decided` has a verdict or gives up.
    std::optional<double> max_slowdown_percent;
};

/// Runs the cases on two engines, follows each difference between them down to the move, and then
/// times them in turns on the cases that both count rightly.
[[nodiscard]] reports::Comparison compare_engines(std::vector<PlannedCase> cases,
                                                  const EngineSpec& old_spec,
                                                  const EngineSpec& new_spec,
                                                  const RunOptions& options,
                                                  const TimingPlan& timing);

/// An engine, and its results for the cases.
struct TestedEngine {
    const EngineSpec& spec;
    const reports::RunResult& run;
};

/// Sets the comparison's throughput, by timing the two in turns on the cases that both have passed
/// alike. A case that goes wrong meanwhile becomes a change. Throws Interrupted.
void time_engines(reports::Comparison& comparison, const std::vector<PlannedCase>& cases,
                  const TestedEngine& old_engine, const TestedEngine& new_engine, int repeats);

}  // namespace legwork::harness
