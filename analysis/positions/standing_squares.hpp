#pragma once

#include <vector>

#include "legwork/generator.hpp"

namespace legwork::inline analysis {

/// By `Piece::index()`: the squares that each piece can come to, from `start` or from the hand.
/// Engines may do anything with a pawn on its first rank.
[[nodiscard]] std::vector<SquareSet> standing_squares(const Generator& generator,
                                                      const Position& start);

/// Whether a hand can gain pieces. Otherwise it holds at most what it has at the start.
[[nodiscard]] bool captures_go_to_hand(const Rules& rules);

}  // namespace legwork::inline analysis
