#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace legwork::reports {

inline constexpr double usual_confidence = 0.95;

struct Interval {
    double low = 0;
    double high = 0;
    double confidence = usual_confidence;
};

/// How many times as fast one program is as another.
struct Ratio {
    double value = 1;
    std::optional<Interval> interval;  // nothing for too few samples
    std::size_t samples = 0;
};

/// "1.02 (0.98 to 1.06)"
[[nodiscard]] std::string ratio_text(const Ratio& ratio);

}  // namespace legwork::reports
