#pragma once

#include <span>
#include <string>

#include "engine/piece_checks/arrangement.hpp"

namespace legwork::inline analysis {

/// The board with the piece's moves marked, a key to the marks in use, and a count.
[[nodiscard]] std::string draw_piece(const Arrangement& arrangement, std::span<const Leg> legs,
                                     bool in_colour);

}  // namespace legwork::inline analysis
