#pragma once

#include <functional>
#include <vector>

#include "analysis/suite/planned_case.hpp"

namespace legwork {

using CanHold = std::function<bool(const Variant&, const Position&)>;

/// A count from a FEN never shows whether an engine reads moves. Returns cases, with legwork's
/// counts, in which the engine plays one move of each sort that the positions of `sources` offer,
/// then a reply, and a short game.
[[nodiscard]] std::vector<PlannedCase> move_cases(const std::vector<PlannedCase>& sources,
                                                  const CanHold& can_hold);

}  // namespace legwork
