#pragma once

#include <string>
#include <string_view>

/// Each function takes arbitrary bytes, and returns text that shows them safely in one format.
namespace legwork::reports {

/// Returns valid UTF-8 on one line, which cannot steer a terminal or reorder its text: control
/// characters and stray bytes become `\x1b`, and invisible direction marks `\u202e`.
[[nodiscard]] std::string printable(std::string_view bytes);

/// Does the same, but keeps line feeds.
[[nodiscard]] std::string printable_lines(std::string_view bytes);

/// Returns the text unchanged, except that bytes which are not UTF-8 become `\xff`.
[[nodiscard]] std::string valid_utf8(std::string_view bytes);

/// Returns printable lines, safe as HTML content and inside a quoted attribute.
[[nodiscard]] std::string html_text(std::string_view bytes);

/// Returns running text on one line; safe in a heading, a list item or a table cell.
[[nodiscard]] std::string markdown_text(std::string_view bytes);
/// Returns a code span. Not for table cells, where a `|` would end it.
[[nodiscard]] std::string markdown_code(std::string_view bytes);
/// Returns a fenced block, followed by a blank line.
[[nodiscard]] std::string markdown_block(std::string_view bytes, std::string_view language);

/// Returns the columns that printable text takes in a terminal.
[[nodiscard]] std::size_t display_width(std::string_view text);

}  // namespace legwork::reports
