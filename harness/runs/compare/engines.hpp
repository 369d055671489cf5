#pragma once

#include <optional>
#include <vector>

#include "harness/engines/files/engine_file.hpp"
#include "harness/runs/runner.hpp"
#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

struct TimingPlan {
    int repeats = 10;  // 0 times nothing
    /// With a limit, the repeats go on until `sample_until_decided` has a verdict or gives up.
    std::optional<double> max_slowdown_percent;
};

/// Runs the trials on two engines, follows each difference between them down to the move, and then
/// times them in turns on the cases that both count rightly.
[[nodiscard]] reports::Comparison compare_engines(std::vector<Trial> trials,
                                                  const EngineSpec& old_spec,
                                                  const EngineSpec& new_spec,
                                                  const RunOptions& options,
                                                  const TimingPlan& timing);

}  // namespace legwork::harness
