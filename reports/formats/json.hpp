#pragma once

#include <string>
#include <string_view>

#include "legwork/input_error.hpp"
#include "reports/record/result.hpp"

namespace legwork::reports {

/// Raised only by a change that an older reader would misread. New keys do not raise it.
inline constexpr int result_format = 1;

/// Returns the stored form of a result, which docs/reference/reports.md describes.
[[nodiscard]] std::string write_json(const RunResult& run);

/// Reads a result of this or an earlier format. Throws InputError, naming the faulty key.
[[nodiscard]] RunResult read_json(std::string_view text);

}  // namespace legwork::reports
