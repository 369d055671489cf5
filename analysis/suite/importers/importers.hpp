#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analysis/suite/suite.hpp"

namespace legwork::inline analysis {

/// Reads the perft files of other projects: EPD, CSV, blocks of lines, JSON lists. Nothing if the
/// text is none of these. Lines that cannot be read go to `faults`, and whatever is passed over,
/// such as a title, to the suite's warnings. `text` is as `decode_text` leaves it.
[[nodiscard]] std::optional<Suite> import_suite(std::string_view text, const std::string& path,
                                                FaultList& faults);

/// For a text that `import_suite` did not take. Nothing if it looks meant as a suite, so that the
/// YAML reader can name its faults.
[[nodiscard]] std::optional<Diagnostic> why_no_position(std::string_view text,
                                                        const std::string& path);

}  // namespace legwork::inline analysis
