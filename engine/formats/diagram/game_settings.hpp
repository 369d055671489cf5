#pragma once

#include "engine/formats/diagram/game.hpp"
#include "legwork/setting.hpp"

namespace legwork::diagram {

/// The game in legwork's keys. Adds to its warnings and open points. Throws InputError.
[[nodiscard]] Setting game_settings(Game& game);

}  // namespace legwork::diagram
