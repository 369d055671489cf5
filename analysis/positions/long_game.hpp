#pragma once

#include "analysis/positions/position_editor.hpp"
#include "analysis/suite/node.hpp"

namespace legwork {

/// Plays a random game that no rule against repetition or slow play would have ended, since an
/// engine may stop taking moves there. The game has few checks and captures, so that it lasts.
/// It has fewer than `plies` moves if it cannot go on. The editor supplies the random choices.
[[nodiscard]] Node long_game(const Generator& generator, const Position& start, std::size_t plies,
                             PositionEditor& editor);

}  // namespace legwork
