#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "legwork/count.hpp"

/// The parts of a line as people and spreadsheets write them.
namespace legwork::inline analysis {

[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// No-break and thin spaces become ordinary ones, and zero-width ones go.
[[nodiscard]] std::string with_plain_spaces(std::string_view text);
/// The same, and without what only decorates the line: a bullet, bold type, ticks. Backticks and
/// typographic quotes become plain quotes.
[[nodiscard]] std::string plain_line(std::string_view line);

/// Also true of a spreadsheet's empty row, and of a Markdown fence. Comments start with `#`, `//`
/// or `%`.
[[nodiscard]] bool is_blank_or_comment(std::string_view line);
/// Up to a `#` or `//` that starts a word.
[[nodiscard]] std::string_view without_comment(std::string_view text);

/// Trimmed, and without quotes round it.
[[nodiscard]] std::string_view unquoted(std::string_view text);
/// The same in lower case, to compare with a known key.
[[nodiscard]] std::string plain_key(std::string_view text);

/// Where the line's first FEN board starts or, failing that, the word "startpos".
[[nodiscard]] std::optional<std::size_t> find_board(std::string_view line);

/// What stands before a line's FEN, without the quotes and separators round it.
[[nodiscard]] std::string leading_name(std::string_view text);

/// The digits of a label such as `D3`, `perft3`, `perft(3)`, `depth 3` or `nodes_3`.
[[nodiscard]] std::optional<std::string> depth_of_label(std::string_view label);

/// A whole number, which may be in groups of three, end in `.0` or a suffix of source code, or have
/// an exponent that hides no digit. Throws InputError with the cause, calling it `what`.
[[nodiscard]] Count read_typed_count(std::string_view text, std::string_view what);
/// The same, but nothing instead of an error.
[[nodiscard]] std::optional<Count> typed_count(std::string_view text);

/// Throws InputError for a line that has counts and no position.
[[noreturn]] void refuse_line_without_fen(std::string_view line);

}  // namespace legwork::inline analysis
