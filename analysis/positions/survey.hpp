#pragma once

#include <vector>

#include "analysis/positions/situation.hpp"
#include "legwork/generator.hpp"

namespace legwork::inline analysis {

struct MoveInSituation {
    Move move;
    Situation situation;
};

/// The legal moves of the position, and the illegal ones that come close to being legal, each once
/// for every situation that it is in.
[[nodiscard]] std::vector<MoveInSituation> survey(const Generator& generator, Position& position);

}  // namespace legwork::inline analysis
