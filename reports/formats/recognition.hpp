#pragma once

#include <string_view>

/// Whether a text is a report that this or an earlier version of legwork wrote. The start of a
/// large file is enough.
namespace legwork::reports {

[[nodiscard]] bool is_json_result(std::string_view text);
[[nodiscard]] bool is_json_comparison(std::string_view text);
[[nodiscard]] bool is_benchmark_json(std::string_view text);
[[nodiscard]] bool is_junit_report(std::string_view text);
[[nodiscard]] bool is_markdown_report(std::string_view text);
[[nodiscard]] bool is_markdown_comparison(std::string_view text);
[[nodiscard]] bool is_html_report(std::string_view text);

/// Any of the above.
[[nodiscard]] bool is_report(std::string_view text);

}  // namespace legwork::reports
