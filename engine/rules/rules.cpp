#include "legwork/rules.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace legwork {

std::string Rules::symbol(Piece piece) const {
    if (!piece.is_piece()) return piece.is_wall() ? "*" : "";
    std::string lower = types[piece.type()].symbol;
    const std::size_t first = lower.find_first_not_of('+');
    const std::size_t last = lower.find_last_not_of('~');
    if (last != first) lower.insert(last + 1, ")").insert(first, "(");
    return piece.colour() == white ? upper_case(lower) : lower;
}

std::optional<PieceType> Rules::find_type(std::string_view symbol) const {
    std::string lower = lower_case(symbol);
    std::erase_if(lower, [](char c) { return c == '(' || c == ')'; });
    // Unmoved forms share their symbol, and come later.
    for (const PieceType type : all_types()) {
        if (types[type].symbol == lower) return type;
    }
    return std::nullopt;
}

TypeSet Rules::all_types() const {
    TypeSet all;
    for (std::size_t type = 0; type < types.size(); ++type) {
        all.insert(static_cast<PieceType>(type));
    }
    return all;
}

TypeSet Rules::kings(Colour colour) const {
    TypeSet found;
    for (const PieceType type : royals[colour]) {
        if (of({colour, type}).royalty == Royalty::always) found.insert(type);
    }
    return found;
}

bool Rules::royals_always_guarded() const {
    return kings(white) == royals[white] && kings(black) == royals[black];
}

Piece Rules::promoted(Piece piece, PieceType choice) const {
    const PieceType origin = reverts_to[piece.colour()].value_or(types[piece.type()].original);
    for (const PieceType type : all_types()) {
        if (types[type].declared == types[choice].declared && types[type].original == origin)
            return {piece.colour(), type};
    }
    return {piece.colour(), choice};
}

SquareSet Rules::start_squares(Colour colour, TypeSet among) const {
    SquareSet squares;
    for (const Square square : SquareSet::all(board)) {
        if (among.contains(start_array[square], colour)) squares.insert(square);
    }
    return squares;
}

SquareSet Rules::start_squares(Piece piece) const {
    const auto declared = [&](Piece form) {
        return form.is_piece() ? Piece(form.colour(), types[form.type()].declared) : form;
    };
    SquareSet squares;
    for (const Square square : SquareSet::all(board)) {
        if (declared(start_array[square]) == declared(piece)) squares.insert(square);
    }
    return squares;
}

const Slot* Rules::find_slot(std::string_view slot_name) const {
    const auto slot = std::ranges::find(slots, slot_name, &Slot::name);
    return slot == slots.end() ? nullptr : &*slot;
}

bool Rules::uses(std::string_view mechanism_key) const {
    return std::ranges::find(keys, mechanism_key) != keys.end();
}

}  // namespace legwork
