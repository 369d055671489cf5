#pragma once

#include <vector>

#include "legwork/generator.hpp"

namespace legwork::inline analysis {

/// Signs that a definition which loads is not the game that its author meant.
struct GameDoubts {
    std::vector<Diagnostic> of_start;  // what reading the start position has dropped
    std::vector<Diagnostic> of_rules;
    std::vector<Diagnostic> of_unused_parts;  // pieces and moves that no game ever uses
};

[[nodiscard]] GameDoubts doubts_about_game(const Generator& generator);

}  // namespace legwork::inline analysis
