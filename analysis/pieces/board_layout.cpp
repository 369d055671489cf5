#include "analysis/pieces/board_layout.hpp"

#include "legwork/square_set.hpp"

namespace legwork::inline analysis {

reports::Diagram laid_out(const Board& board, const std::vector<std::string>& texts) {
    if (has_plain_layout(board)) return {board.files, board.ranks, texts};
    const bool is_hexagon = board.shape == Shape::hexagon;
    reports::Diagram diagram{(board.files + 1) * board.levels - 1,
                             is_hexagon ? 2 * board.ranks - 1 : board.ranks};
    diagram.cells = is_hexagon                   ? reports::CellShape::hexagon
                    : board.shape == Shape::ring ? reports::CellShape::sector
                                                 : reports::CellShape::square;
    diagram.squares.resize(static_cast<std::size_t>(diagram.files) * diagram.ranks);
    diagram.names = diagram.squares;
    for (const Square square : SquareSet::all(board)) {
        if (!board.contains(board.file_of(square), board.rank_of(square))) continue;
        const int row = is_hexagon ? board.offset(board.at(board.files / 2, 0), square).ranks
                                   : board.rank_of(square);
        const int cell = row * diagram.files + board.level_of(square) * (board.files + 1) +
                         board.file_of(square);
        diagram.squares[cell] = texts.at(square);
        diagram.names[cell] = board.name(square);
    }
    return diagram;
}

}  // namespace legwork::inline analysis
