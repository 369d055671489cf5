#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "legwork/setting.hpp"

namespace legwork {

/// Whether the text is meant as SjaakII's variants.txt.
[[nodiscard]] bool looks_like_sjaak_file(std::string_view text);

/// Every game of the file, under the name that SjaakII's `variant` command takes. What is wrong
/// with one game is among its refusals.
[[nodiscard]] std::vector<Definition> read_sjaak_file(std::string_view text,
                                                      const std::string& file);

}  // namespace legwork
