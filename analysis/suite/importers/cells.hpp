#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace legwork::inline analysis {

using Cells = std::vector<std::string>;

/// Trimmed and unquoted, without a closing comment or empty cells at the end. The delimiter ' '
/// stands for any blanks.
[[nodiscard]] Cells cells_of(std::string_view line, char delimiter);

}  // namespace legwork::inline analysis
