#pragma once

#include <vector>

#include "legwork/rules.hpp"

namespace legwork {

/// Pieces that have the same paths from every square, in whatever order: a queen and the other
/// side's queen, or a rook and a piece that has been promoted to one.
using AlikePieces = std::vector<Piece>;

/// Returns every piece in one such group, so that paths are written out once for a group. Pieces
/// whose legs are written differently may be kept apart.
[[nodiscard]] std::vector<AlikePieces> alike_pieces(const Rules& rules);

}  // namespace legwork
