#pragma once

#include <string>
#include <string_view>

#include "reports/record/result.hpp"

namespace legwork::reports {

/// "4,865,609"
[[nodiscard]] std::string grouped(Count count);

/// "12 µs", "3.40 ms", "1.25 s", "2 min 05 s", "3 h 20 min"
[[nodiscard]] std::string duration_text(double seconds);

/// Returns three figures with a metric prefix, such as "215 M"; "-" for no rate.
[[nodiscard]] std::string rate_text(double per_second);

/// "1 case", "2,000 cases"
[[nodiscard]] std::string counted(Count count, std::string_view noun);

}  // namespace legwork::reports
