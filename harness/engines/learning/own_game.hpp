#pragma once

#include <memory>
#include <set>
#include <vector>

#include "harness/engines/learning/learning_engine.hpp"
#include "legwork/variants.hpp"

/// Which game an engine plays, if it offers no choice.
namespace legwork::harness {

using Variants = std::vector<std::shared_ptr<const Variant>>;

/// The built-in games whose start position has one of these counts at that depth.
[[nodiscard]] Variants games_with_start_count(const Catalogue& catalogue, int depth,
                                              const std::set<Count>& counts);

/// The engine has answered the plain positions of `assumed`, but many games share those. This is
/// `assumed` unless the engine's counts are clearly those of another built-in game, or of one that
/// is `wanted`. A game that only lacks a rule is never chosen: that is a fault.
[[nodiscard]] std::shared_ptr<const Variant> own_game(LearningEngine& engine,
                                                      const Catalogue& catalogue,
                                                      const std::shared_ptr<const Variant>& assumed,
                                                      const Variants& wanted);

/// Whether the engine knows the variant's castling: it has most of the castling moves of the
/// built-in cases. A fault in some of them must not pass for not playing the game.
[[nodiscard]] bool castles_as_in(LearningEngine& engine, const Catalogue& catalogue,
                                 const std::string& variant);

}  // namespace legwork::harness
