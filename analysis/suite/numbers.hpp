#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "legwork/count.hpp"

namespace legwork {

/// Reads `4865609`, or the same in groups of three: `4,865,609` or `4_865_609`.
[[nodiscard]] std::optional<Count> parse_grouped_count(std::string_view text);

/// Reads a finite number that is not negative, such as `10`, `0.5` or `1e3`.
[[nodiscard]] std::optional<double> parse_decimal(const std::string& text);

}  // namespace legwork
