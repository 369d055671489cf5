#pragma once

#include "engine/formats/variants_ini/ini_state.hpp"

namespace legwork {

/// Adds an open point for each combination of keys that Fairy-Stockfish's generator plays against
/// their description, so that its counts and legwork's may differ. `where` is the section's
/// heading.
void find_quirks(const IniState& state, const SourceLocation& where,
                 std::vector<Diagnostic>& open_points);

}  // namespace legwork
