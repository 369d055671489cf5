#pragma once

#include "engine/formats/diagram/game.hpp"
#include "legwork/setting.hpp"

namespace legwork::diagram {

/// What the type becomes by shogi-style promotion, if it has that.
[[nodiscard]] std::optional<std::size_t> promoted_type(const Game& game, std::size_t type);

/// Adds `promotion` and its limits to `keys`. Returns the types that something promotes to.
std::set<std::size_t> write_promotion(Game& game, const std::vector<std::string>& symbols,
                                      Setting& keys);

}  // namespace legwork::diagram
