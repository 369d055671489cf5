#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "analysis/pieces/piece_text.hpp"
#include "engine/core/text.hpp"
#include "legwork/square_set.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/numbers.hpp"

namespace legwork {
namespace {

struct Symbol {
    char glyph;
    const char* meaning;
    int colour = 0;  // an ANSI code
};

constexpr char move_mark = 'o';
constexpr char capture_mark = 'x';
constexpr char either_mark = '*';
constexpr char hop_mark = '^';
constexpr char locust_mark = '!';

constexpr std::array<Symbol, 9> drawing_symbols{{
    {'@', "the piece", 1},
    {'F', "friend"},
    {'E', "enemy"},
    {'K', "royal enemy"},
    {either_mark, "move or capture", 32},
    {move_mark, "move", 36},
    {capture_mark, "capture", 31},
    {hop_mark, "hop", 33},
    {locust_mark, "locust victim", 35},
}};

struct DrawnSquare {
    bool move = false;
    bool capture = false;  // of what stands there, or of an enemy that would
    bool hop = false;
    bool locust = false;
    std::size_t paths = 0;  // of the move here that has the most

    [[nodiscard]] std::string marks() const {
        std::string text;
        if (move || capture) text += !move ? capture_mark : capture ? either_mark : move_mark;
        if (locust) text += locust_mark;
        if (hop) text += hop_mark;
        if (paths > 1) text += paths > 9 ? "+" : std::to_string(paths);
        return text;
    }
};

std::string occupant(const Arrangement& arrangement, Square square) {
    if (square == arrangement.mover.square) return "@";
    const Content content = arrangement.contents[square];
    if (content == Content::friendly) return "F";
    return content == Content::enemy ? "E" : content == Content::royal_enemy ? "K" : "";
}

bool could_capture_on(Arrangement arrangement, std::span<const Leg> legs, Square square) {
    arrangement.contents[square] = Content::enemy;
    return std::ranges::count(moves_in(arrangement, legs), square, &ArrangementMove::to) != 0;
}

std::vector<DrawnSquare> marked_squares(const Arrangement& arrangement, std::span<const Leg> legs,
                                        const std::vector<ArrangementMove>& moves) {
    const auto holds_other = [&](Square square) {
        return (offered_by(arrangement.contents[square]) & may::move) == 0;
    };
    std::vector<DrawnSquare> squares(arrangement.board.squares());
    for (const ArrangementMove& move : moves) {
        DrawnSquare& end = squares[move.to];
        (holds_other(move.to) || move.en_passant ? end.capture : end.move) = true;
        end.paths = std::max(end.paths, move.paths.size());
        for (const Square victim : move.victims) squares[victim].locust = true;
        for (const std::vector<Square>& way : move.paths) {
            for (const Square via : way) {
                squares[via].hop |= holds_other(via) && std::ranges::count(move.victims, via) == 0;
            }
        }
    }
    for (const Square square : SquareSet::all(arrangement.board)) {
        if (!occupant(arrangement, square).empty()) continue;
        squares[square].capture |= could_capture_on(arrangement, legs, square);
    }
    return squares;
}

std::string painted(const std::string& text) {
    std::string result;
    for (const char glyph : text) {
        const auto symbol = std::ranges::find(drawing_symbols, glyph, &Symbol::glyph);
        const bool plain = symbol == drawing_symbols.end() || symbol->colour == 0;
        result +=
            plain ? std::string{glyph} : fmt::format("\x1b[{}m{}\x1b[0m", symbol->colour, glyph);
    }
    return result;
}

std::string key_to(const std::string& glyphs, bool in_colour) {
    std::vector<std::string> entries;
    for (const Symbol& symbol : drawing_symbols) {
        if (glyphs.find(symbol.glyph) == std::string::npos) continue;
        const std::string glyph{symbol.glyph};
        entries.push_back((in_colour ? painted(glyph) : glyph) + " " + symbol.meaning);
    }
    if (glyphs.find_first_of("23456789+") != std::string::npos) {
        entries.emplace_back("2 reached twice, and so on");
    }
    return joined(entries, "   ") + "\n";
}

std::string grid_of(const Board& board, const std::vector<std::string>& cells, bool in_colour) {
    if (!has_plain_layout(board)) return reports::board_text(laid_out(board, cells));
    const std::size_t width =
        std::max<std::size_t>(2, std::ranges::max(cells, {}, &std::string::size).size());
    std::string text;
    for (int rank = board.ranks - 1; rank >= -1; --rank) {
        text += rank < 0 ? "    " : fmt::format("{:>2}  ", rank + 1);
        for (int file = 0; file < board.files; ++file) {
            const std::string cell =
                rank < 0 ? std::string{static_cast<char>('a' + file)} : cells[board.at(file, rank)];
            text += in_colour && rank >= 0 ? painted(cell) : cell;
            text += file + 1 < board.files ? std::string(width + 1 - cell.size(), ' ') : "\n";
        }
    }
    return text;
}

}  // namespace

std::string draw_piece(const Arrangement& arrangement, std::span<const Leg> legs, bool in_colour) {
    const std::vector<ArrangementMove> moves = moves_in(arrangement, legs);
    const std::vector<DrawnSquare> squares = marked_squares(arrangement, legs, moves);
    std::vector<std::string> cells;
    for (const Square square : SquareSet::all(arrangement.board)) {
        const std::string cell = occupant(arrangement, square) + squares[square].marks();
        cells.push_back(cell.empty() ? "." : cell);
    }
    std::size_t paths = 0;
    for (const ArrangementMove& move : moves) paths += move.paths.size();
    return grid_of(arrangement.board, cells, in_colour) + key_to(joined(cells, ""), in_colour) +
           reports::counted(moves.size(), "move") +
           (paths == moves.size() ? "" : " by " + reports::counted(paths, "path")) + "\n" +
           remarkable_moves(arrangement, moves);
}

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

}  // namespace legwork
