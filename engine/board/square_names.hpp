#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "legwork/square_set.hpp"

namespace legwork {

/// Returns a file's letter. A hexagon has no j-file, as in Glinski's notation.
[[nodiscard]] char file_letter(const Board& board, int file);
/// Returns the file with that letter, or -1.
[[nodiscard]] int file_with_letter(const Board& board, char letter);

/// Returns a square's name in a move or in FEN's en passant field, which is the same on both boards
/// of a pair.
[[nodiscard]] std::string name_in_move(const Board& board, Square square);

/// Returns what squares that were read from such names can stand for: themselves and, on a pair,
/// the same squares of the other board.
[[nodiscard]] std::vector<SquareSet> readings_in_move(const Board& board, const SquareSet& named);

/// Returns the squares in the order in which a FEN lists them: by board, then by rank.
[[nodiscard]] std::vector<std::vector<std::vector<Square>>> squares_in_fen(const Board& board);

/// Reads square names that have no separators, as in "b3c4". Throws InputError.
[[nodiscard]] SquareSet read_square_run(const Board& board, std::string_view text);
[[nodiscard]] std::string write_square_run(const Board& board, const SquareSet& squares);

/// Returns the squares that are named in a move such as `e2e3,e3e4` or `P@a4`, in order.
[[nodiscard]] std::vector<Square> squares_named_in(const Board& board, std::string_view move);

}  // namespace legwork
