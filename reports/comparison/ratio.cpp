#include "reports/comparison/ratio.hpp"

#include <fmt/format.h>

namespace legwork::reports {

std::string ratio_text(const Ratio& ratio) {
    const int decimals = ratio.value < 10 ? 2 : 1;
    const auto figure = [&](double value) { return fmt::format("{:.{}f}", value, decimals); };
    if (!ratio.interval) return figure(ratio.value);
    return fmt::format("{} ({} to {})", figure(ratio.value), figure(ratio.interval->low),
                       figure(ratio.interval->high));
}

}  // namespace legwork::reports
