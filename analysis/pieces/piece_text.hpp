#pragma once

#include <string>
#include <vector>

#include "engine/piece_checks/arrangement.hpp"

namespace legwork::inline analysis {

/// "d5, d6"
[[nodiscard]] std::string square_list(const Board& board, const std::vector<Square>& squares);

/// Such as "unmoved on d4, with enemies on d5, d6".
[[nodiscard]] std::string scene_in_words(const Arrangement& arrangement);

/// A line for each move that a mark on the board cannot tell in full.
[[nodiscard]] std::string remarkable_moves(const Arrangement& arrangement,
                                           const std::vector<ArrangementMove>& moves);

/// The words for a leg's rights, and for its flags.
[[nodiscard]] std::vector<std::string> rights_words(Rights rights);
[[nodiscard]] std::vector<std::string> flag_words(const Leg& leg);

/// A table with a row for each leg.
[[nodiscard]] std::string leg_table(const LegList& list);

/// A line for each way to castle and to be dropped.
[[nodiscard]] std::string castling_and_drop_lines(const LegList& list);

}  // namespace legwork::inline analysis
