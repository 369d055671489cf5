#pragma once

#include <vector>

#include "analysis/diagnosis/contrast.hpp"

/// An engine that prints only totals still gives its move list away: it ignores a move that is not
/// on the list, and so counts the position before it.
namespace legwork::harness {

[[nodiscard]] bool ignores_move(PerftSource& source, const Node& node, const Move& move);

/// The moves that explain a contrast at depth 1 without lists. None unless they explain it exactly.
[[nodiscard]] std::vector<MoveDifference> infer_move_differences(const CounterPair& counters,
                                                                 const Node& node,
                                                                 const Contrast& contrast);

}  // namespace legwork::harness
