#include <algorithm>
#include <utility>

#include "engine/board/square_names.hpp"
#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/referee/mechanism.hpp"

namespace legwork {
namespace {

constexpr int max_in_hand = 1000;  // pieces of one kind

/// Returns the type that a symbol or an alias names. A piece's own letter wins over another's
/// alias.
std::optional<PieceType> type_of_symbol(const Rules& rules, std::string symbol) {
    if (const std::optional<PieceType> type = rules.find_type(symbol)) return type;
    for (const TypeRules& type : rules.types) {
        if (type.aliases.find(lower_case(symbol).back()) == std::string::npos) continue;
        symbol.pop_back();
        return rules.find_type(symbol + type.symbol);
    }
    return std::nullopt;
}

/// Takes a piece's symbol off the front of the text.
Piece take_piece(const Rules& rules, std::string_view& text) {
    std::size_t length = text.starts_with('+') && text.size() > 1 ? 2 : 1;
    if (text[length - 1] == '(') length = std::min(text.find(')'), text.size() - 1) + 1;
    const std::string symbol(text.substr(0, length));
    const std::optional<PieceType> type = type_of_symbol(rules, symbol);
    if (!type || !(is_letter(symbol.back()) || symbol.ends_with(')')) ||
        rules.types[*type].symbol.ends_with('~')) {
        std::vector<std::string> known;
        for (const PieceType other : rules.all_types()) {
            const TypeRules& rule = rules.types[other];
            if (rule.moved == other && !rule.symbol.ends_with('~'))
                known.push_back(rules.symbol({black, other}));
        }
        throw InputError(in_quotes(symbol) + " in the FEN is no piece of " + rules.name +
                         ", which has " + joined(known, " "));
    }
    const Colour colour = symbol == lower_case(symbol) ? black : white;
    if (colour == white && symbol != upper_case(symbol)) {
        throw InputError(in_quotes(symbol) +
                         " in the FEN must be all capitals for White, or none for Black");
    }
    const bool is_marked = text.substr(length).starts_with('~');
    text.remove_prefix(length + (is_marked ? 1 : 0));
    return {colour, is_marked ? rules.types[*type].marked[colour] : *type};
}

/// Takes a number off the front of the text.
int take_number(std::string_view& text, int highest) {
    const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::optional<int> number = parse_int(text.substr(0, length));
    if (!number || *number < 1 || *number > highest) {
        throw InputError("the number " + in_quotes(text.substr(0, length)) +
                         " in the FEN must be from 1 to " + std::to_string(highest));
    }
    text.remove_prefix(length);
    return *number;
}

void read_rank(const Rules& rules, std::string_view text, const std::vector<Square>& row,
               std::vector<Piece>& squares) {
    const Board& board = rules.board;
    std::size_t filled = 0;
    while (!text.empty()) {
        if (is_digit(text.front())) {
            filled += take_number(text, board.files);
            continue;
        }
        Piece piece = Piece::wall();
        const std::string letter = lower_case(text.substr(0, 1));
        if (letter == "*" || (letter == rules.wall_alias && !type_of_symbol(rules, letter))) {
            text.remove_prefix(1);
        } else {
            piece = take_piece(rules, text);
        }
        if (filled++ >= row.size()) continue;
        const Square square = row[filled - 1];
        if (piece.is_piece() && board.is_hole(square))
            throw InputError("the FEN has a piece on " + board.name(square) + ", which is a hole");
        squares[square] = piece;
    }
    if (filled == row.size()) return;
    const std::string size = std::to_string(row.size());
    throw InputError("rank " + std::to_string(board.rank_of(row.front()) + board.first_rank) +
                     " of the FEN has " + std::to_string(filled) + " squares, but " + rules.name +
                     " has " + size + (std::ssize(row) == board.files ? " files" : " there"));
}

void read_level(const Rules& rules, std::string_view text,
                const std::vector<std::vector<Square>>& rows, std::vector<Piece>& squares) {
    const std::vector<std::string> ranks = split(text, '/');
    if (std::ssize(ranks) != rules.board.ranks) {
        throw InputError("the FEN has " + std::to_string(ranks.size()) + " ranks, but " +
                         rules.name + " has " + std::to_string(rules.board.ranks));
    }
    for (std::size_t row = rows.size(); row-- > 0;)
        read_rank(rules, ranks[row], rows[row], squares);
}

std::string rank_text(const Position& position, const std::vector<Square>& row) {
    std::string text;
    int gap = 0;
    for (const Square square : row) {
        const Piece piece = position.at(square);
        if (piece.is_none()) {
            ++gap;
            continue;
        }
        if (gap > 0) text += std::to_string(std::exchange(gap, 0));
        text += position.rules().symbol(piece);
    }
    return gap > 0 ? text + std::to_string(gap) : text;
}

std::vector<Piece> read_hand(const Rules& rules, std::string_view text) {
    std::vector<Piece> hand;
    std::array<int, Piece::index_limit> held{};
    if (text == "-") return hand;
    while (!text.empty()) {
        const int number = is_digit(text.front()) ? take_number(text, max_in_hand) : 1;
        if (text.empty())
            throw InputError("the FEN's hand ends with a number; a piece must follow");
        const Piece written = take_piece(rules, text);
        // A promoted form, such as "Q~", is the plain piece once it is in hand.
        const Piece piece(written.colour(), rules.types[written.type()].declared);
        if ((held.at(piece.index()) += number) > max_in_hand) {
            throw InputError("a hand holds at most " + std::to_string(max_in_hand) + " of a piece");
        }
        hand.insert(hand.end(), number, piece);
    }
    return hand;
}

}  // namespace

Placement read_placement(const Rules& rules, std::string_view field) {
    if (field.empty()) throw InputError("the FEN is empty");
    const Board& board = rules.board;
    std::optional<std::string> hand;
    if (const std::size_t bracket = field.find('['); bracket != std::string_view::npos) {
        if (!field.ends_with(']')) throw InputError("the FEN's hand opens with '[' but has no ']'");
        hand = field.substr(bracket + 1, field.size() - bracket - 2);
        field = field.substr(0, bracket);
    }
    const std::string_view last_rank = field.substr(field.rfind('/') + 1);
    if (!hand && board.levels == 1 && std::ranges::count(field, '/') == board.ranks &&
        std::ranges::none_of(last_rank, is_digit)) {
        hand = last_rank;
        field.remove_suffix(last_rank.size() + 1);
    }
    const std::vector<std::string> levels = split(field, '|');
    if (std::ssize(levels) != board.levels) {
        throw InputError("the FEN has " + std::to_string(levels.size()) +
                         " boards, with '|' between them, but " + rules.name + " has " +
                         std::to_string(board.levels));
    }

    Placement placement{std::vector<Piece>(board.squares())};
    for (const Square square : SquareSet::all(board)) {
        if (board.is_hole(square)) placement.squares[square] = Piece::wall();
    }
    const auto listed = squares_in_fen(board);
    for (std::size_t level = 0; level < listed.size(); ++level)
        read_level(rules, levels[level], listed[level], placement.squares);
    placement.hand = read_hand(rules, hand.value_or(""));
    return placement;
}

std::string write_placement(const Position& position) {
    const Rules& rules = position.rules();
    std::string text;
    for (const auto& rows : squares_in_fen(rules.board)) {
        for (const std::vector<Square>& row : rows) text += rank_text(position, row) + '/';
        text.back() = '|';
    }
    text.pop_back();
    if (!has_effect(rules, &Effects::uses_hand)) return text;
    text += '[';
    for (const Colour colour : colours) {
        for (const PieceType type : position.types_in_hand(colour)) {
            const Piece piece(colour, type);
            for (int i = 0; i < position.in_hand(piece); ++i) text += rules.symbol(piece);
        }
    }
    return text + ']';
}

}  // namespace legwork
