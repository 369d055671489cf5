#pragma once

#include <string>

#include "legwork/generator.hpp"

namespace legwork {

/// Where two definitions of one game, with the same symbols, part: in the start position, in a
/// promotion, in castling, or in the moves of some seeded games. Empty if none of these shows it.
[[nodiscard]] std::string game_difference(const Generator& first, const Generator& second);

/// The castlings of the start position, were the way clear.
[[nodiscard]] MoveList castlings_at_start(const std::shared_ptr<const Rules>& rules, Colour colour);

}  // namespace legwork
