#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/runs/plan.hpp"

/// Cases that legwork makes up, with its own generator's counts.
namespace legwork::harness {

/// A case in which the engine is given the node's root and plays its moves.
[[nodiscard]] Case counted_case(const Generator& generator, const Node& node,
                                const std::vector<int>& depths, const std::string& name);

using CanHold = std::function<bool(const Variant&, const Position&)>;

/// A count from a FEN never shows whether an engine reads moves. In these cases it plays one move
/// of each sort that the positions of `sources` offer, then a reply, and a short game.
[[nodiscard]] std::vector<Trial> move_trials(const std::vector<Trial>& sources,
                                             const CanHold& can_hold);

}  // namespace legwork::harness
