#pragma once

#include <vector>

#include "legwork/generator.hpp"

namespace legwork::harness {

/// Signs that a definition plays another game than its author meant.
[[nodiscard]] std::vector<Diagnostic> doubts_about_game(const Generator& generator);

}  // namespace legwork::harness
