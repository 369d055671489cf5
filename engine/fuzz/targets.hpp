#pragma once

#include <string_view>

/// Each target takes any bytes, and returns whether the parser accepted them. It throws if it finds
/// a fault.
namespace legwork::fuzz {

/// The input is a piece's XBetza and, on an optional second line, the king's.
bool try_xbetza(std::string_view input);
bool try_fmax_ini(std::string_view input);
bool try_diagram(std::string_view input);
bool try_sjaak(std::string_view input);

}  // namespace legwork::fuzz
