#pragma once

#include <algorithm>

#include "engine/legs/path.hpp"
#include "legwork/rules.hpp"

namespace legwork {

/// More paths than this from one square are not written out.
inline constexpr std::size_t max_paths_per_square = 4096;

/// Returns the paths of a piece from a square, within its zones, or nothing if there are too many.
[[nodiscard]] std::optional<std::vector<Path>> piece_paths(const Rules& rules, Piece piece,
                                                           Square from);

/// Whether `test(leg)` holds for some leg of the piece.
template <class Test>
[[nodiscard]] bool any_leg(const PieceRules& piece, const Test& test) {
    return std::ranges::any_of(piece.movements, [&](const Movement& movement) {
        return std::ranges::any_of(movement.legs, test);
    });
}

[[nodiscard]] inline bool has_first_moves(const PieceRules& piece) {
    return any_leg(piece, &Leg::first_move_only);
}

/// A move after which its piece can be taken en passant, such as a pawn's double step.
struct EnPassantOpening {
    Square from;
    Square to;
    Square victim;     // where the piece then stands; on a pair of boards, that is not `to`
    SquareSet passed;  // where it can then be taken
};

/// Returns all such moves of the piece from those squares, whatever else is on the board.
[[nodiscard]] std::vector<EnPassantOpening> en_passant_openings(const Rules& rules, Piece piece,
                                                                const SquareSet& origins);

/// Whether the piece has any path from the square. Too many paths to list count as yes.
[[nodiscard]] bool has_path_from(const Rules& rules, Piece piece, Square from);

/// Whether the piece can, on some board, end a move where it began without taking anything.
[[nodiscard]] bool has_null_move(const Rules& rules, Piece piece);

/// Whether the piece can make one move by two paths in some position. Too many paths to list count
/// as yes. With `royals_survive`, a path that can take only a royal piece makes no move.
[[nodiscard]] bool can_duplicate(const Rules& rules, Piece piece, bool royals_survive);

/// Whether the square is played on, as a waiting row is not. No rule may let a piece on any other
/// square move or attack.
[[nodiscard]] bool is_in_play(const Rules& rules, Piece piece, Square square);

}  // namespace legwork
