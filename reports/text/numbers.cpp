#include "reports/text/numbers.hpp"

#include <cmath>

#include <fmt/format.h>

namespace legwork::reports {
namespace {

/// The smallest value that three figures would show as 1000.
constexpr double rounds_to_thousand = 999.5;

std::string three_figures(double value) {
    const int decimals = value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2;
    return fmt::format("{:.{}f}", value, decimals);
}

}  // namespace

std::string grouped(Count count) {
    std::string digits = legwork::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string duration_text(double seconds) {
    if (seconds * 1e6 < rounds_to_thousand) return fmt::format("{:.0f} µs", seconds * 1e6);
    if (seconds * 1e3 < rounds_to_thousand) return three_figures(seconds * 1e3) + " ms";
    if (seconds < 59.95) return three_figures(seconds) + " s";
    const auto two_units = [](double small, const char* large_unit, const char* small_unit) {
        return fmt::format("{:.0f} {} {:02.0f} {}", std::floor(small / 60), large_unit,
                           std::fmod(small, 60), small_unit);
    };
    if (std::round(seconds) < 3600) return two_units(std::round(seconds), "min", "s");
    return two_units(std::round(seconds / 60), "h", "min");
}

std::string rate_text(double per_second) {
    if (per_second <= 0 || !std::isfinite(per_second)) return "-";
    double scaled = per_second;
    for (const char* prefix : {"", " k", " M", " G", " T", " P", " E"}) {
        if (scaled < rounds_to_thousand) return three_figures(scaled) + prefix;
        scaled /= 1000;
    }
    return fmt::format("{:.2e}", per_second);
}

std::string counted(Count count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

}  // namespace legwork::reports
