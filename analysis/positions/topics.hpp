#pragma once

#include <set>
#include <string>

#include "legwork/generator.hpp"

namespace legwork::inline analysis {

/// The pieces and rules at work somewhere, in words: "move of Knight", "promotion to Queen", "pin".
using Topics = std::set<std::string>;

/// Whether the replies to a move are counted too. If not, what it does to them is not put to the
/// test: a check, an ending, a right that it opens or removes.
enum class Replies : bool { not_counted, counted };

/// What counting the legal moves of the position exercises.
[[nodiscard]] Topics topics_of(const Generator& generator, Position& position,
                               const MoveList& legal_moves, Replies replies);

/// "move of X" for each piece that has any move.
[[nodiscard]] Topics piece_topics(const Rules& rules);

}  // namespace legwork::inline analysis
