#pragma once

#include <functional>
#include <optional>

#include "analysis/positions/sketcher.hpp"

namespace legwork {

/// Says how far the position at the end of a node's line is from what is wanted: 0 if it is that,
/// and nothing if it has lost the point. Any number above `at_most` may stand for a larger one.
using DistanceToGoal = std::function<std::optional<int>(const Node&, Position& end, int at_most)>;

/// Changes the node's root a piece at a time, and keeps each change that does not lead away from
/// the goal. The changes hem in the side to move, and put enemy pieces on `focus`. No change gives
/// a check that could not arise in play. Returns nothing if so many steps do not reach the goal.
[[nodiscard]] std::optional<Node> built_towards(const Generator& generator, Sketcher& sketcher,
                                                Node node, const DistanceToGoal& distance,
                                                int steps, Square focus = no_square);

}  // namespace legwork
