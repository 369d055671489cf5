#pragma once

#include <string>

#include "legwork/generator.hpp"

namespace legwork {

/// Returns the game as an Interactive Diagram, after reading that text back and comparing the two
/// games. Throws InputError, naming what a Diagram cannot express.
[[nodiscard]] std::string diagram_text(const std::shared_ptr<const Rules>& rules);

/// Returns where two definitions with the same symbols differ: in the start position, a promotion,
/// castling, or the moves of some seeded random games. Returns "" if none of these differs.
[[nodiscard]] std::string game_difference(const Generator& first, const Generator& second);

/// Returns the castling moves that the start position would have if the way were clear.
[[nodiscard]] MoveList castlings_at_start(const std::shared_ptr<const Rules>& rules, Colour colour);

}  // namespace legwork
