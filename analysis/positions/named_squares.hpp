#pragma once

#include "engine/board/square_names.hpp"
#include "legwork/position.hpp"

namespace legwork::inline analysis {

/// The squares that a move's text names, in order. Of a pair of boards, they are on the mover's.
[[nodiscard]] inline std::vector<Square> squares_named(const Position& position,
                                                       std::string_view move) {
    const Board& board = position.board();
    std::vector<Square> squares = squares_named_in(board, move);
    if (squares.empty() || !position.at(board.across(squares.front())).is_piece()) return squares;
    for (Square& square : squares) square = board.across(square);
    return squares;
}

}  // namespace legwork::inline analysis
