#pragma once

#include <string>
#include <string_view>

/// Each function takes arbitrary bytes, and gives Markdown that shows them as they are.
namespace legwork::reports {

/// Returns running text on one line; safe in a heading, a list item or a table cell.
[[nodiscard]] std::string markdown_text(std::string_view bytes);

/// Returns a code span. Not for table cells, where a `|` would end it.
[[nodiscard]] std::string markdown_code(std::string_view bytes);

/// Returns a fenced block, followed by a blank line.
[[nodiscard]] std::string markdown_block(std::string_view bytes, std::string_view language);

}  // namespace legwork::reports
