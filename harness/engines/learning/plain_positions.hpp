#pragma once

#include <optional>
#include <vector>

#include "legwork/generator.hpp"

/// Positions whose answers are known, and so plain that a faulty generator still gets them right.
namespace legwork::harness {

/// The royal pieces and one kind of other piece, with no capture, check or special move in reach.
struct PlainPosition {
    Position position;
    int depth = 1;                   // to which no capture, check or special move is in reach
    std::optional<PieceType> piece;  // the kind beside the royal pieces, if there is just one
};

/// Returns `rounds` positions for each kind of piece, as far as the rules allow, all with different
/// counts. A variant with too few gets positions near its start. The result depends only on the
/// rules.
[[nodiscard]] std::vector<PlainPosition> plain_positions(const Generator& generator, int rounds,
                                                         int deepest);

/// A legal move in a position that holds little else.
struct PlainMove {
    Position position;
    Move move;
};

[[nodiscard]] std::optional<PlainMove> plain_castling(const Generator& generator, bool chess960);
/// Returns a promotion for each position whose piece can promote. Each is to the last choice, since
/// an engine that misreads one may take the first.
[[nodiscard]] std::vector<PlainMove> plain_promotions(const Generator& generator,
                                                      const std::vector<PlainPosition>& plain);
/// Returns the positions with their kind of piece in the mover's hand too.
[[nodiscard]] std::vector<Position> with_piece_in_hand(const std::vector<PlainPosition>& plain);

}  // namespace legwork::harness
