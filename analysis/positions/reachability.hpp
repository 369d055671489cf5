#pragma once

#include "legwork/position.hpp"

namespace legwork::inline analysis {

/// Whether a castling right shows that no shuffled start leads to the position. Such a start keeps
/// the king between its partners, so a king on an edge file has moved.
[[nodiscard]] bool has_impossible_castling_right(const Position& position);

}  // namespace legwork::inline analysis
