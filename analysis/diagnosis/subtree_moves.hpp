#pragma once

#include <vector>

#include "analysis/diagnosis/contrast.hpp"

namespace legwork::harness {

/// The moves behind a wrong total at depth 1, for an engine that neither lists moves nor ignores
/// those that it lacks. Its deeper totals are off by just what it counts below those moves. None
/// unless exactly one set of like moves explains depths 1 to 3.
[[nodiscard]] std::vector<MoveDifference> moves_shown_by_subtrees(const CounterPair& counters,
                                                                  const Node& node,
                                                                  const Contrast& contrast);

}  // namespace legwork::harness
