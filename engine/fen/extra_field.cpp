#include "engine/fen/extra_field.hpp"

#include "engine/core/text.hpp"
#include "engine/fen/en_passant_field.hpp"
#include "engine/mechanisms/castling.hpp"

namespace legwork {
namespace {

[[noreturn]] void refuse_extra(std::string_view item, const std::string& cause) {
    throw InputError("bad item " + in_quotes(item) + " in the FEN's last field: " + cause);
}

SquareSet occupied_squares(const Position& position, std::string_view item, std::string_view text) {
    const SquareSet squares = read_square_run(position.board(), text);
    if (!(squares - position.squares(white) - position.squares(black)).empty()) {
        refuse_extra(item, "each square must hold a piece");
    }
    return squares;
}

void set_history(Position& position, const SquareSet& squares, bool moved) {
    for (const Square square : squares) {
        const Piece piece = position.at(square);
        const TypeRules& type = position.rules().types[piece.type()];
        position.put(square, {piece.colour(), moved ? type.moved : type.unmoved},
                     position.marks(square));
    }
}

void replace_marks(Position& position, const SquareSet& squares, Marks mark) {
    for (const Square square : SquareSet::all(position.board())) {
        position.unmark(square, mark);
        if (squares.contains(square)) position.set_marks(square, position.marks(square) | mark);
    }
}

void read_castlers(Position& position, std::string_view item, const SquareSet& squares) {
    const auto* castling = position.rules().mechanism<Castling>();
    for (const Square square : squares) {
        const Piece piece = position.at(square);
        const Colour colour = piece.colour();
        if (castling == nullptr || position.board().rank_of(square) != castling->rank(colour) ||
            !(castling->kings(colour) | castling->partners(colour)).contains(piece)) {
            refuse_extra(item, "the piece on " + position.board().name(square) + " cannot castle");
        }
    }
    replace_marks(position, squares, castling_mark);
}

void read_victim(Position& position, std::string_view item, std::string_view text) {
    if (text.empty()) return position.clear_en_passant();
    const std::vector<std::string> parts = split(text, ':');
    const std::optional<Square> victim = position.board().parse_square(parts.front());
    if (parts.size() != 2 || parts.back().empty() || !victim ||
        !position.rules().uses("en_passant") ||
        !position.at(*victim).belongs_to(opponent(position.side()))) {
        refuse_extra(item,
                     "expected a piece that can be taken en passant, and its squares, as c4:b3");
    }
    const PieceRules& piece = position.rules().of(position.at(*victim));
    if (piece.royalty == Royalty::always && !piece.opens_en_passant) {
        refuse_extra(item, "the royal " + piece.name + " cannot be taken en passant");
    }
    const SquareSet passed = read_square_run(position.board(), parts.back());
    if (!(passed - position.vacant()).empty()) refuse_extra(item, "its squares must be empty");
    position.set_en_passant(*victim, passed);
}

void read_extra_item(Position& position, const std::string& item) {
    const std::size_t equals = item.find('=');
    if (equals == std::string::npos) refuse_extra(item, "expected name=value");
    const std::string name = item.substr(0, equals);
    const std::string value = item.substr(equals + 1);
    if (name == "moved" || name == "unmoved") {
        set_history(position, occupied_squares(position, item, value), name == "moved");
    } else if (name == "castlers") {
        read_castlers(position, item, occupied_squares(position, item, value));
    } else if (name == "gates") {
        replace_marks(position, occupied_squares(position, item, value), gate_mark);
    } else if (name == "ep") {
        read_victim(position, item, value);
    } else if (name == "passes") {
        if (value != "1" && value != "2") refuse_extra(item, "expected 1 or 2");
        position.turn().passes = value == "1" ? 1 : 2;
    } else if (name == "prize") {
        position.turn().last_prize = read_square_run(position.board(), value).first();
    } else {
        refuse_extra(item, "expected moved, unmoved, castlers, gates, ep, passes or prize");
    }
}

}  // namespace

void read_extra_field(Position& position, std::string_view field) {
    if (!field.ends_with('}'))
        throw InputError("the FEN's last field opens with '{' but has no '}'");
    for (const std::string& item : split(field.substr(1, field.size() - 2), ';')) {
        read_extra_item(position, item);
    }
}

std::string write_extra_field(const Position& whole, const Position& plain) {
    const Board& board = whole.board();
    std::vector<std::string> items;
    const auto add = [&](const char* name, const SquareSet& squares) {
        items.push_back(name + ("=" + write_square_run(board, squares)));
    };
    SquareSet moved;
    SquareSet unmoved;
    for (const Square square : whole.squares(white) | whole.squares(black)) {
        const Piece piece = whole.at(square);
        if (piece == plain.at(square)) continue;
        (whole.rules().after_move(piece) == piece ? moved : unmoved).insert(square);
    }
    if (!moved.empty()) add("moved", moved);
    if (!unmoved.empty()) add("unmoved", unmoved);
    if (whole.castlers() != plain.castlers()) add("castlers", whole.castlers());
    if (whole.gates() != plain.gates()) add("gates", whole.gates());

    const Turn& turn = whole.turn();
    const SquareSet usable = usable_en_passant_squares(whole);
    // A piece's history changes what it can take, so that must be right before they are compared.
    Position corrected = plain;
    set_history(corrected, moved, true);
    set_history(corrected, unmoved, false);
    if (usable != usable_en_passant_squares(corrected) ||
        (!usable.empty() && turn.en_passant_victim != plain.turn().en_passant_victim)) {
        items.push_back("ep=" + (usable.empty() ? "" : board.name(turn.en_passant_victim) + ":") +
                        write_square_run(board, usable));
    }
    if (turn.passes != 0) items.push_back("passes=" + std::to_string(turn.passes));
    if (turn.last_prize != no_square) add("prize", SquareSet::of(turn.last_prize));
    return items.empty() ? "" : "{" + joined(items, ";") + "}";
}

}  // namespace legwork
