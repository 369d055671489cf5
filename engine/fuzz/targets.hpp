#pragma once

#include <string_view>

/// Each target takes any bytes. It says whether it accepted them, and throws on a find.
namespace legwork::fuzz {

/// A piece's description and, on an optional second line, the king's.
bool try_xbetza(std::string_view input);
bool try_fmax_ini(std::string_view input);
bool try_diagram(std::string_view input);
bool try_sjaak(std::string_view input);

}  // namespace legwork::fuzz
