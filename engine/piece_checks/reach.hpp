#pragma once

#include "legwork/rules.hpp"

namespace legwork {

/// Where the piece stands in the start position, in any of its forms. It may be a wall.
[[nodiscard]] SquareSet start_squares(const Rules& rules, Piece piece);

/// The squares that the piece can reach from those in one move or more, on some board.
[[nodiscard]] SquareSet destinations_from(const Rules& rules, Piece piece, const SquareSet& starts);

}  // namespace legwork
