#pragma once

#include <string>

#include "reports/comparison/comparison.hpp"
#include "reports/formats/terminal.hpp"

namespace legwork::reports {

/// Raised only by a change that an older reader would misread.
inline constexpr int comparison_format = 1;

[[nodiscard]] std::string terminal_comparison(const Comparison& comparison, Colours colours);
/// For a pull request.
[[nodiscard]] std::string markdown_comparison(const Comparison& comparison);
[[nodiscard]] std::string json_comparison(const Comparison& comparison);

}  // namespace legwork::reports
