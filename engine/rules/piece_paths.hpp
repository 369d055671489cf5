#pragma once

#include "engine/legs/path.hpp"
#include "legwork/rules.hpp"

namespace legwork {

/// More paths than this from one square are not written out.
inline constexpr std::size_t max_paths_per_square = 4096;

/// The paths of a piece from a square, within its zones. Nothing if there are too many.
[[nodiscard]] std::optional<std::vector<Path>> piece_paths(const Rules& rules, Piece piece,
                                                           Square from);

/// Whether the piece has any path from the square. True if in doubt.
[[nodiscard]] bool has_path_from(const Rules& rules, Piece piece, Square from);

/// Whether the piece can, on some board, end a move where it began without taking anything.
[[nodiscard]] bool has_null_move(const Rules& rules, Piece piece);

/// Whether the piece can, on some board, make one move by two routes. True if in doubt. Where
/// `royals_survive`, a path that can take nothing but a royal piece makes no move.
[[nodiscard]] bool can_duplicate(const Rules& rules, Piece piece, bool royals_survive);

/// False for a square that is not played on, such as one of a waiting row. No rule may give a piece
/// there a move or a reach.
[[nodiscard]] bool is_in_play(const Rules& rules, Piece piece, Square square);

}  // namespace legwork
