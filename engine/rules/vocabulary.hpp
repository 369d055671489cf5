#pragma once

// The values that many keys of a definition share: zones, pieces, moves and lists of rules.

#include <string_view>
#include <vector>

#include "legwork/rules.hpp"

namespace legwork {

/// The value for one side of a setting that may be `{white: ..., black: ...}`; null if it has none.
[[nodiscard]] const Setting* for_side(const Setting* setting, Colour colour);

/// Squares as White sees them, mirrored by rank for Black; or each side's own, as written.
[[nodiscard]] ByColour<SquareSet> read_zone(const Board& board, const Setting& zone);
/// The zone under `key`, or the whole board.
[[nodiscard]] ByColour<SquareSet> read_zone(const Board& board, const Setting& parent,
                                            std::string_view key);

/// What `read_zone` reads as these squares.
[[nodiscard]] Setting zone_setting(const Board& board, const ByColour<SquareSet>& zones);
/// One value if the sides agree, and else `{white: ..., black: ...}`.
[[nodiscard]] Setting by_side_setting(const ByColour<std::string>& values);

/// The one type that a symbol names. `where` takes the blame if there is none.
[[nodiscard]] PieceType read_type(const Rules& rules, const Setting& where,
                                  std::string_view symbol);
/// Each type, in each colour.
[[nodiscard]] std::vector<Piece> every_piece(const Rules& rules);
/// That type with all that count as it: its unmoved form, and pieces promoted to it.
[[nodiscard]] TypeSet family_of(const Rules& rules, PieceType type);

/// The families of the pieces named, or "all".
[[nodiscard]] ByColour<TypeSet> read_types(const Rules& rules, const Setting& pieces);
/// The pieces under `key`, or none.
[[nodiscard]] ByColour<TypeSet> read_types(const Rules& rules, const Setting& parent,
                                           std::string_view key);
/// Whether the piece is in its own side's set. False for a wall or an empty square.
[[nodiscard]] inline bool is_among(const ByColour<TypeSet>& sets, Piece piece) {
    return sets[piece.colour()].contains(piece);
}

/// The pieces under `key` or, without it, all that are not royal.
[[nodiscard]] ByColour<TypeSet> read_types_or_commoners(const Rules& rules, const Setting& parent,
                                                        std::string_view key);

/// Appends a type, as its own moved and unmoved form. `blame` is refused if there are too many.
PieceType add_type(Rules& rules, TypeRules type, const Setting& blame);

/// The legs of the `betza` or `fmax` key of `description`, as that side plays them.
[[nodiscard]] LegList read_legs(const Board& board, const Setting& description, Colour colour);

/// The items of a list, or the setting itself.
[[nodiscard]] std::vector<const Setting*> one_or_many(const Setting& setting);
/// The entries of the map under `key`; none if it is absent.
[[nodiscard]] std::vector<const Setting*> entries_of(const Setting& parent, std::string_view key);

}  // namespace legwork
