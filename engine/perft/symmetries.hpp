#pragma once

#include "engine/referee/symmetry.hpp"
#include "legwork/position.hpp"

namespace legwork {

/// Whether every position has the same counts as its image. That is proved from the board, from
/// each path of each piece, and from each mechanism.
[[nodiscard]] bool is_symmetry_of(const Rules& rules, const Symmetry& symmetry);

/// Returns the symmetries of the rules that leave the position's pieces as they are. Below any
/// other position, too few pairs of images meet to pay for the keys.
[[nodiscard]] std::vector<Symmetry> symmetries_at(const Position& position);

}  // namespace legwork
