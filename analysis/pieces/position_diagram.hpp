#pragma once

#include <span>

#include "legwork/position.hpp"
#include "reports/record/result.hpp"

namespace legwork {

/// Returns how to draw the piece. The sign follows from how the piece moves and whether it is
/// royal, and never from its letter.
[[nodiscard]] reports::PieceSign sign_of(const Rules& rules, Piece piece);

/// Returns the sign of each FEN symbol of the game.
[[nodiscard]] std::vector<reports::PieceSign> signs_of(const Rules& rules);

/// Returns the position to draw, with the first and last of a move's squares marked.
[[nodiscard]] reports::Diagram position_diagram(const Position& position,
                                                std::span<const Square> move_squares);

}  // namespace legwork
