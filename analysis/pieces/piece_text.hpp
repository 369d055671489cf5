#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/piece_checks/arrangement.hpp"
#include "legwork/board.hpp"
#include "reports/record/result.hpp"

/// A piece's moves and legs in words, and drawings of boards.
namespace legwork {

/// Returns words such as "unmoved on d4, with enemies on d5, d6".
[[nodiscard]] std::string arrangement_words(const Arrangement& arrangement);
/// Returns words such as "2 squares to White's left".
[[nodiscard]] std::string castling_words(const CastlingStep& step);
[[nodiscard]] std::vector<std::string> square_names(const Board& board,
                                                    const std::vector<Square>& squares);
[[nodiscard]] std::vector<std::string> rights_words(Rights rights);
[[nodiscard]] std::vector<std::string> flag_words(const Leg& leg);

/// Returns a line for each move that a mark on the board cannot describe in full.
[[nodiscard]] std::string remarkable_moves(const Arrangement& arrangement,
                                           const std::vector<ArrangementMove>& moves);
/// Returns a table with a row for each leg.
[[nodiscard]] std::string leg_table(const LegList& list);
/// Returns a line for each way to castle and to be dropped.
[[nodiscard]] std::string castling_and_drop_lines(const LegList& list);

/// Returns the board with the piece's moves marked, a key to the marks, and the number of moves.
[[nodiscard]] std::string draw_piece(const Arrangement& arrangement, std::span<const Leg> legs,
                                     bool in_colour);

/// Returns a drawing of the board, with a text for each square. Levels lie side by side, and a
/// hexagon has a row for each half cell.
[[nodiscard]] reports::Diagram laid_out(const Board& board, const std::vector<std::string>& texts);

/// Returns whether the squares' names follow from the size of the drawing alone.
[[nodiscard]] inline bool has_plain_layout(const Board& board) {
    return board.shape == Shape::rectangle && board.levels == 1 && board.first_rank == 1;
}

}  // namespace legwork
