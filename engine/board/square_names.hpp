#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "legwork/board.hpp"

namespace legwork {

/// The files of a hexagon have no j, as in Glinski's notation.
[[nodiscard]] char file_letter(const Board& board, int file);
/// Negative if the board has no such file.
[[nodiscard]] int file_with_letter(const Board& board, char letter);

/// The name in a move or in FEN's en passant field, which does not tell the boards of a pair apart.
[[nodiscard]] std::string name_in_move(const Board& board, Square square);

/// The length of the name that the text would have to begin with, to begin with a square.
[[nodiscard]] std::size_t length_of_name(const Board& board, std::string_view text);

/// The squares that stand in a move such as `e2e3,e3e4` or `P@a4`, in order.
[[nodiscard]] std::vector<Square> squares_named_in(const Board& board, std::string_view move);

}  // namespace legwork
