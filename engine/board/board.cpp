#include "legwork/board.hpp"

#include <algorithm>

#include "engine/board/square_names.hpp"
#include "engine/core/text.hpp"
#include "legwork/input_error.hpp"

namespace legwork {
namespace {

constexpr int longest_hexagon_side = 13;  // its 25 files use up the letters
constexpr int shortest_ring = 3;          // so that the two ways round differ

[[noreturn]] void refuse_board(std::string_view text) {
    throw InputError("bad board size " + in_quotes(text) +
                     "; expected files x ranks, such as 10x8, or one of 5x5x5, hexagon 6, ring "
                     "4x16 and pair 8x8");
}

[[noreturn]] void refuse_board_size(std::string_view text, const std::string& limits) {
    throw InputError("board size " + in_quotes(text) + " is outside the limits, " + limits);
}

Board hexagon_of(std::string_view text, int side) {
    if (side < 2 || side > longest_hexagon_side) refuse_board_size(text, "hexagon 2 to 13");
    Board board{.files = 2 * side - 1, .ranks = 2 * side - 1, .shape = Shape::hexagon};
    for (int file = 0; file < board.files; ++file) {
        for (int rank = board.length_of_file(file); rank < board.ranks; ++rank)
            board.add_hole(board.at(file, rank));
    }
    return board;
}

/// Returns the length of the square name with which the text begins, if it begins with one.
std::size_t length_of_name(const Board& board, std::string_view text) {
    const std::size_t letters = board.levels > 1 && board.shape != Shape::pair ? 2 : 1;
    return std::min(text.find_first_not_of("0123456789'", letters), text.size());
}

}  // namespace

std::string Board::name(Square square) const {
    std::string text =
        file_letter(*this, file_of(square)) + std::to_string(rank_of(square) + first_rank);
    if (shape == Shape::pair) return level_of(square) == 0 ? text : text + "'";
    return levels == 1 ? text : static_cast<char>('A' + level_of(square)) + text;
}

std::optional<Square> Board::parse_square(std::string_view text) const {
    int level = 0;
    if (shape == Shape::pair && text.ends_with('\'')) {
        level = 1;
        text.remove_suffix(1);
    } else if (shape != Shape::pair && levels > 1 && !text.empty()) {
        level = lower_case(text.substr(0, 1))[0] - 'a';
        text.remove_prefix(1);
    }
    if (text.size() < 2 || !is_digit(text[1]) || level < 0 || level >= levels) return std::nullopt;
    const std::optional<int> number = parse_int(text.substr(1));
    const int file = file_with_letter(*this, text[0]);
    if (!number || !contains(file, *number - first_rank)) return std::nullopt;
    return on_level(at(file, *number - first_rank), level);
}

std::string Board::text() const {
    if (shape == Shape::hexagon) return "hexagon " + std::to_string(files / 2 + 1);
    std::string size = std::to_string(files) + "x" + std::to_string(ranks);
    if (shape != Shape::rectangle) return (shape == Shape::ring ? "ring " : "pair ") + size;
    return levels == 1 ? size : size + "x" + std::to_string(levels);
}

Board parse_board(std::string_view text) {
    const std::string lower = lower_case(trimmed(text));
    const std::size_t first_digit = std::min(lower.find_first_of("-0123456789"), lower.size());
    const std::string_view shape = trimmed(std::string_view(lower).substr(0, first_digit));
    std::vector<int> sides;
    for (const std::string& side : split(lower.substr(first_digit), 'x')) {
        const std::optional<int> length = parse_int(trimmed(side));
        if (!length) refuse_board(text);
        sides.push_back(*length);
    }
    if (shape == "hexagon" && sides.size() == 1) return hexagon_of(text, sides[0]);
    const bool is_box = shape.empty() && sides.size() == 3;
    const bool is_known = shape.empty() || shape == "ring" || shape == "pair";
    if (!is_box && !(is_known && sides.size() == 2)) refuse_board(text);
    if (std::ranges::min(sides) < 1 || std::ranges::max(sides) > max_board_side)
        refuse_board_size(text, "1x1 to 26x26");

    Board board{sides[0], sides[1], is_box ? sides[2] : 1};
    if (shape == "ring") board.shape = Shape::ring;
    if (shape == "pair") board = {sides[0], sides[1], 2, Shape::pair};
    if (board.squares() > max_squares) refuse_board_size(text, "676 squares in all");
    if (board.shape == Shape::ring && board.ranks < shortest_ring)
        refuse_board_size(text, "3 to 26 squares round a ring");
    return board;
}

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

std::vector<SquareSet> readings_in_move(const Board& board, const SquareSet& named) {
    SquareSet across;
    for (const Square square : named) across.insert(board.across(square));
    return across == named ? std::vector{named} : std::vector{named, across};
}

std::vector<std::vector<std::vector<Square>>> squares_in_fen(const Board& board) {
    std::vector<std::vector<std::vector<Square>>> listed(board.levels);
    for (auto& ranks : listed) {
        ranks.resize(board.ranks);
        for (std::vector<Square>& rank : ranks) rank.reserve(board.files);
    }
    for (const Square square : SquareSet::all(board)) {
        // A box is listed from its top level down, and a pair from its first board.
        const int level = board.level_of(square);
        auto& ranks = listed[board.shape == Shape::pair ? level : board.levels - 1 - level];
        if (board.contains(board.file_of(square), board.rank_of(square)))
            ranks[board.ranks - 1 - board.rank_of(square)].push_back(square);
    }
    return listed;
}

SquareSet read_square_run(const Board& board, std::string_view text) {
    SquareSet squares;
    const std::string lower = lower_case(text);
    for (std::size_t start = 0; start < lower.size();) {
        const std::size_t end =
            start + length_of_name(board, std::string_view(lower).substr(start));
        const std::optional<Square> square = board.parse_square(lower.substr(start, end - start));
        if (!square) {
            throw InputError(in_quotes(text) + " in the FEN should be '-' or squares of the board");
        }
        squares.insert(*square);
        start = end;
    }
    return squares;
}

std::string write_square_run(const Board& board, const SquareSet& squares) {
    std::string text;
    for (const Square square : squares) text += board.name(square);
    return text;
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
