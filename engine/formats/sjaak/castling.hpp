#pragma once

#include "engine/formats/sjaak/game.hpp"
#include "legwork/setting.hpp"

namespace legwork::sjaak {

/// The `castling` key, or null for a game without any. `start` has the FEN symbol on each square.
/// Adds to the game's warnings.
[[nodiscard]] Setting castling_setting(Game& game, const std::vector<std::string>& start);

}  // namespace legwork::sjaak
