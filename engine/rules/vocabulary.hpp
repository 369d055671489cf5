#pragma once

// The values that many keys of a definition share: zones, pieces, moves and lists of rules.

#include <functional>
#include <string_view>
#include <vector>

#include "legwork/rules.hpp"

namespace legwork {

/// Returns one side's value of a setting that may be `{white: ..., black: ...}`, or null.
[[nodiscard]] const Setting* for_side(const Setting* setting, Colour colour);
/// Returns the words of one side's value of a list of pieces, which may be null, without "none".
[[nodiscard]] std::vector<std::string> pieces_named(const Setting* setting, Colour colour);

/// Reads a zone. A single value is White's, and is mirrored for Black; a value by side is as
/// written.
[[nodiscard]] ByColour<SquareSet> read_zone(const Board& board, const Setting& zone);
/// Reads the zone under `key`. Without that key, it is the whole board.
[[nodiscard]] ByColour<SquareSet> read_zone(const Board& board, const Setting& parent,
                                            std::string_view key);

/// Returns the type that a symbol names. If there is none, throws InputError at `where`.
[[nodiscard]] PieceType read_type(const Rules& rules, const Setting& where,
                                  std::string_view symbol);
/// Returns the type with all that count as it: its unmoved form, and pieces promoted to it.
[[nodiscard]] TypeSet family_of(const Rules& rules, PieceType type);

/// Reads a set of pieces, such as "n b" or "all". Each piece stands for its family.
[[nodiscard]] ByColour<TypeSet> read_types(const Rules& rules, const Setting& pieces);
/// Reads the set of pieces under `key`. Without that key, returns `otherwise`.
[[nodiscard]] ByColour<TypeSet> read_types(const Rules& rules, const Setting& parent,
                                           std::string_view key,
                                           const ByColour<TypeSet>& otherwise = {});
/// Whether the piece is in its own side's set. False for a wall or an empty square.
[[nodiscard]] inline bool is_among(const ByColour<TypeSet>& sets, Piece piece) {
    return sets[piece.colour()].contains(piece);
}

/// Returns all types, for both sides.
[[nodiscard]] inline ByColour<TypeSet> all_pieces(const Rules& rules) {
    return {rules.all_types(), rules.all_types()};
}
/// Returns the pieces in each side's set, White's first.
[[nodiscard]] std::vector<Piece> pieces_in(const ByColour<TypeSet>& sets);
/// Returns each type in each colour, White's first.
[[nodiscard]] inline std::vector<Piece> every_piece(const Rules& rules) {
    return pieces_in(all_pieces(rules));
}
/// Returns each side's types whose `PieceRules` pass the test, which may be a pointer to a member.
template <class Test>
[[nodiscard]] ByColour<TypeSet> types_where(const Rules& rules, const Test& test) {
    ByColour<TypeSet> types;
    for (const Piece piece : every_piece(rules)) {
        if (std::invoke(test, rules.of(piece))) types[piece.colour()].insert(piece.type());
    }
    return types;
}
/// Returns each side's types that are not royal.
[[nodiscard]] inline ByColour<TypeSet> non_royals(const Rules& rules) {
    return {rules.all_types() - rules.royals[white], rules.all_types() - rules.royals[black]};
}

/// Appends a type that has no separate unmoved form. Throws at `blame` if there are too many.
PieceType add_type(Rules& rules, TypeRules type, const Setting& blame);

/// Compiles the `betza` or `fmax` key of `description` into legs, as that side plays them.
[[nodiscard]] LegList read_legs(const Board& board, const Setting& description, Colour colour);

/// Returns the items of a list or, for any other setting, the setting itself.
[[nodiscard]] std::vector<const Setting*> one_or_many(const Setting& setting);
/// Returns the entries of the map under `key`, or none if it is absent.
[[nodiscard]] std::vector<const Setting*> entries_of(const Setting& parent, std::string_view key);

}  // namespace legwork
