#pragma once

#include "harness/engines/learning/attempt_log.hpp"
#include "harness/engines/learning/own_game.hpp"

namespace legwork::harness {

/// Finds the games that an engine which can only search plays, and how it spells them, from whether
/// its best moves are legal. `likely` are tried first. Writes what it finds into the engine's spec,
/// and returns whether there is any such game.
[[nodiscard]] bool learn_searched_games(LearningEngine& engine, const Setting& engine_file,
                                        const Variants& likely, const Variants& wanted,
                                        AttemptLog& log);

}  // namespace legwork::harness
