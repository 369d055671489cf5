#pragma once

#include <string_view>

#include "engine/legs/leg.hpp"

namespace legwork {

/// Compiles an XBetza description, as White plays it. The board bounds curved and lame rides.
/// Throws InputError for anything that it does not understand or support.
[[nodiscard]] LegList compile_xbetza(std::string_view description, const Board& board);

}  // namespace legwork
