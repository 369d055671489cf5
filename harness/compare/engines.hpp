#pragma once

#include <vector>

#include "harness/engines/files/engine_file.hpp"
#include "harness/running/runner.hpp"
#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

/// Runs the trials on two engines, follows each difference between them down to the move, and then
/// times them in turns on the cases that both count alike. With 0 repeats nothing is timed.
[[nodiscard]] reports::Comparison compare_engines(const std::vector<Trial>& trials,
                                                  const EngineSpec& old_spec,
                                                  const EngineSpec& new_spec,
                                                  const RunOptions& options, int repeats);

}  // namespace legwork::harness
