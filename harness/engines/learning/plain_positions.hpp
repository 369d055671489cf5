#pragma once

#include <optional>
#include <vector>

#include "legwork/generator.hpp"

/// Positions whose answers are known, and so plain that a faulty generator still gets them right.
namespace legwork::harness {

/// The royal pieces and one kind of other piece, with no capture, check or special move in reach.
struct PlainPosition {
    Position position;
    int depth = 1;                   // down to which it is plain
    std::optional<PieceType> piece;  // the other kind, if it is the only one
};

/// `rounds` positions for each kind of piece, as far as the rules allow, all with different counts.
/// A game that has too few gets positions near its start. The same rules give the same positions.
[[nodiscard]] std::vector<PlainPosition> plain_positions(const Generator& generator, int rounds,
                                                         int deepest);

/// A legal move in a position that holds little else.
struct PlainMove {
    Position position;
    Move move;
};

[[nodiscard]] std::optional<PlainMove> plain_castling(const Generator& generator, bool chess960);
/// To the last of the choices, since an engine that misreads a promotion may take the first.
[[nodiscard]] std::optional<PlainMove> plain_promotion(const Generator& generator,
                                                       const std::vector<PlainPosition>& plain);
/// The positions again, each with its kind of piece in the mover's hand too.
[[nodiscard]] std::vector<Position> with_piece_in_hand(const std::vector<PlainPosition>& plain);

}  // namespace legwork::harness
