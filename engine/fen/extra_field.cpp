#include <map>

#include "engine/board/square_names.hpp"
#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/referee/mechanism.hpp"
#include "engine/rules/vocabulary.hpp"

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
        const Rules& rules = position.rules();
        position.put(square, moved ? rules.after_move(piece) : rules.before_moving(piece),
                     position.marks(square));
    }
}

std::optional<int> slot_value(const Rules& rules, const Slot& slot, const std::string& text) {
    if (slot.kind == Slot::Kind::square) return rules.board.parse_square(lower_case(text));
    if (slot.kind == Slot::Kind::piece) {
        const std::optional<PieceType> type = rules.find_type(text);
        if (!type) return std::nullopt;
        return Piece(text == lower_case(text) ? black : white, *type).index();
    }
    const std::optional<int> number = parse_int(text);
    return number && *number >= 0 && *number <= slot.most ? number : std::nullopt;
}

void read_slot(Position& position, const Slot& slot, const std::string& item,
               const std::string& text) {
    if (slot.kind == Slot::Kind::mark) {
        const auto mark = static_cast<Marks>(slot.cell);
        for (const Square square : SquareSet(position.marked(mark))) position.unmark(square, mark);
        for (const Square square : occupied_squares(position, item, text))
            position.mark(square, mark);
        return;
    }
    const std::optional<int> value =
        text.empty() ? slot.initial_value() : slot_value(position.rules(), slot, text);
    if (!value) {
        refuse_extra(item, slot.kind == Slot::Kind::square ? "expected a square"
                           : slot.kind == Slot::Kind::piece
                               ? "expected a piece"
                               : "expected a number from 0 to " + std::to_string(slot.most));
    }
    position.turn().set(slot, *value);
}

std::string slot_text(const Position& position, const Slot& slot) {
    if (slot.kind == Slot::Kind::mark)
        return write_square_run(position.board(), position.marked(slot.cell));
    const int value = position.turn().get(slot);
    if (slot.kind == Slot::Kind::piece) return position.rules().symbol(Piece::with_index(value));
    if (slot.kind == Slot::Kind::counter) return std::to_string(value);
    return value == no_square ? "" : position.board().name(value);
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
    const Rules& rules = position.rules();
    const PieceRules& piece = rules.of(position.at(*victim));
    const Colour mover = opponent(position.side());
    // A piece may have been promoted by the move that passed the squares.
    const TypeSet openers = types_where(rules, &PieceRules::opens_en_passant)[mover];
    const TypeRules& type = rules.types[position.at(*victim).type()];
    if (piece.royalty == Royalty::always && !piece.opens_en_passant &&
        (outcomes_of(rules, mover, openers) & type.spares).empty()) {
        refuse_extra(item, "the royal " + piece.name + " cannot be taken en passant");
    }
    const SquareSet passed = read_square_run(position.board(), parts.back());
    if (!(passed - position.vacant()).empty()) refuse_extra(item, "its squares must be empty");
    position.set_en_passant(*victim, passed);
}

void set_origin(Position& position, Square square, PieceType origin) {
    const Rules& rules = position.rules();
    const Piece piece = position.at(square);
    const TypeRules& own = rules.types[piece.type()];
    for (const PieceType type : rules.all_types()) {
        const TypeRules& form = rules.types[type];
        if (form.declared != own.declared || form.original != origin) continue;
        return position.put(square,
                            {piece.colour(), rules.is_unmoved(piece) ? form.unmoved : form.moved},
                            position.marks(square));
    }
}

void read_origins(Position& position, std::string_view item, std::string_view text) {
    const Rules& rules = position.rules();
    const std::vector<std::string> parts = split(text, ':');
    const std::optional<PieceType> origin = rules.find_type(parts.front());
    if (parts.size() != 2 || !origin) refuse_extra(item, "expected a piece and squares, as n:a8");
    for (const Square square : occupied_squares(position, item, parts.back())) {
        set_origin(position, square, *origin);
        if (rules.types[position.at(square).type()].original == *origin) continue;
        refuse_extra(item, "no such piece can promote to the one on " + rules.board.name(square));
    }
}

std::string king_counts(const Position& position) {
    const auto count = [&](Colour colour) {
        return std::to_string(position.count(colour, position.rules().kings(colour)));
    };
    return count(white) + "+" + count(black);
}

void read_extra_item(Position& position, const std::string& item) {
    const std::size_t equals = item.find('=');
    if (equals == std::string::npos) refuse_extra(item, "expected name=value");
    const std::string name = item.substr(0, equals);
    const std::string value = item.substr(equals + 1);
    if (name == "moved" || name == "unmoved") {
        set_history(position, occupied_squares(position, item, value), name == "moved");
    } else if (name == "ep") {
        read_victim(position, item, value);
    } else if (name == "was") {
        read_origins(position, item, value);
    } else if (name == "kings") {
        if (value != king_counts(position))
            refuse_extra(item, "the board has " + king_counts(position));
    } else {
        std::vector<std::string> names{"moved", "unmoved", "was", "ep", "kings"};
        for (const Slot& slot : position.rules().slots) {
            if (slot.has_own_field) continue;
            if (slot.name == name) return read_slot(position, slot, item, value);
            names.push_back(slot.name);
        }
        refuse_extra(item, position.rules().name +
                               " has no rule that uses this item; expected one of " +
                               joined(names, ", "));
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

bool has_item(std::string_view fen, const std::string& name) {
    return fen.find('{' + name + '=') != std::string_view::npos ||
           fen.find(';' + name + '=') != std::string_view::npos;
}

std::string write_extra_field(const Position& whole, const Position& plain) {
    const Board& board = whole.board();
    std::vector<std::string> items;
    SquareSet moved;
    SquareSet unmoved;
    std::map<PieceType, SquareSet> origins;
    const Rules& rules = whole.rules();
    for (const Square square : whole.squares(white) | whole.squares(black)) {
        const Piece piece = whole.at(square);
        const Piece read = plain.at(square);
        const PieceType origin = rules.types[piece.type()].original;
        if (origin != rules.types[read.type()].original) origins[origin].insert(square);
        if (rules.is_unmoved(piece) != rules.is_unmoved(read))
            (rules.is_unmoved(piece) ? unmoved : moved).insert(square);
    }
    items.reserve(origins.size());
    for (const auto& [origin, squares] : origins) {
        items.push_back("was=" + rules.types[origin].symbol + ":" +
                        write_square_run(board, squares));
    }
    if (!moved.empty()) items.push_back("moved=" + write_square_run(board, moved));
    if (!unmoved.empty()) items.push_back("unmoved=" + write_square_run(board, unmoved));
    const auto add_slots = [&](bool marks) {
        for (const Slot& slot : rules.slots) {
            const std::string text = slot_text(whole, slot);
            if ((slot.kind == Slot::Kind::mark) == marks && text != slot_text(plain, slot))
                items.push_back(slot.name + "=" + text);
        }
    };
    add_slots(true);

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
    add_slots(false);
    if (!king_count_problem(whole).empty()) items.push_back("kings=" + king_counts(whole));
    return items.empty() ? "" : "{" + joined(items, ";") + "}";
}

}  // namespace legwork
