#include "engine/board/square_names.hpp"

#include <algorithm>

namespace legwork {

char file_letter(const Board& board, int file) {
    const bool skips_j = board.shape == Shape::hexagon && 'a' + file >= 'j';
    return static_cast<char>('a' + file + (skips_j ? 1 : 0));
}

int file_with_letter(const Board& board, char letter) {
    for (int file = 0; file < board.files; ++file) {
        if (file_letter(board, file) == letter) return file;
    }
    return -1;
}

std::string name_in_move(const Board& board, Square square) {
    return board.name(board.shape == Shape::pair ? board.on_level(square, 0) : square);
}

std::size_t length_of_name(const Board& board, std::string_view text) {
    const std::size_t letters = board.levels > 1 && board.shape != Shape::pair ? 2 : 1;
    return std::min(text.find_first_not_of("0123456789'", letters), text.size());
}

std::vector<Square> squares_named_in(const Board& board, std::string_view move) {
    std::vector<Square> squares;
    for (; !move.empty(); move.remove_prefix(1)) {
        if (const auto square = board.parse_square(move.substr(0, length_of_name(board, move))))
            squares.push_back(*square);
    }
    return squares;
}

}  // namespace legwork
