#pragma once

#include <vector>

#include "analysis/diagnosis/descent.hpp"

/// Works out the moves of an engine that prints only totals. Most such engines ignore a move that
/// is not on their list, and so count the position before it. The others give themselves away in
/// their deeper totals, which are off by just what they count below the wrong moves.
namespace legwork::inline analysis {

/// Returns whether the counter counts the same after it is sent the move as before.
[[nodiscard]] bool ignores_move(Counter& counter, const Node& node, const Move& move);

/// Returns the moves that explain differing totals at depth 1, or none unless they do so exactly.
[[nodiscard]] std::vector<WrongMove> infer_move_differences(const ReferenceAndEngine& counters,
                                                            const Node& node,
                                                            const DivideDiff& diff);

}  // namespace legwork::inline analysis
