#pragma once

#include "engine/formats/sjaak/game.hpp"
#include "legwork/setting.hpp"

namespace legwork::sjaak {

/// The definition that plays as SjaakII does. Adds to the game's warnings, and throws InputError.
[[nodiscard]] Setting game_settings(Game& game);

}  // namespace legwork::sjaak
