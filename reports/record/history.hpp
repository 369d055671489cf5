#pragma once

#include "reports/record/totals.hpp"

namespace legwork::reports {
inline constexpr auto throughput_history = throughput_over_time;
}  // namespace legwork::reports
