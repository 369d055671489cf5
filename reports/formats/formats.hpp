#pragma once

#include <span>
#include <string>
#include <string_view>

#include "reports/record/result.hpp"

namespace legwork::reports {

/// A kind of report file. To add one, write its function and list it in formats.cpp.
struct Format {
    std::string_view name;  // its flag, without the dashes
    std::string_view help;
    /// Renders the last run. A format that can shows the earlier ones as its history.
    std::string (*write)(std::span<const RunResult> runs);
    /// Whether a text is a report in this format.
    bool (*recognises)(std::string_view text);
};

[[nodiscard]] std::span<const Format> file_formats();

}  // namespace legwork::reports
