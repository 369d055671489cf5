#pragma once

#include <string>

#include "legwork/generator.hpp"

/// Words for what a wrong best move shows.
namespace legwork {

inline constexpr const char* castling_without_right = "castles without the right";

/// Returns words such as "en passant" or "a move of the Knight".
[[nodiscard]] std::string sort_in_words(const Position& position, const Move& move);

/// Says what an engine does that plays this illegal move, such as "castles through check". Returns
/// "" for a move that no slip in a rule explains, such as one from an empty square.
[[nodiscard]] std::string mistake_of(const Generator& generator, Position& position,
                                     const std::string& move);

/// Returns the sort of move that all legal moves are, or "" if they are of several.
[[nodiscard]] std::string only_sort_of(const Generator& generator, Position& position);

}  // namespace legwork
