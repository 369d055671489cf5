#pragma once

#include <vector>

#include "legwork/board.hpp"
#include "reports/record/result.hpp"

namespace legwork::inline analysis {

/// A drawing of the board, with a text for each square. Levels lie side by side, and a hexagon
/// has a row for each half cell.
[[nodiscard]] reports::Diagram laid_out(const Board& board, const std::vector<std::string>& texts);

/// Whether a drawing needs no more than its size to name the squares.
[[nodiscard]] inline bool has_plain_layout(const Board& board) {
    return board.shape == Shape::rectangle && board.levels == 1 && board.first_rank == 1;
}

}  // namespace legwork::inline analysis
