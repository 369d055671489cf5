#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "legwork/count.hpp"

/// The parts of a line as people and spreadsheets write them.
namespace legwork {

[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// Returns the line with plain spaces and quotes, and without what only decorates it: a bullet,
/// bold type, tick marks. Backticks count as quotes.
[[nodiscard]] std::string plain_line(std::string_view line);

/// Is also true of a spreadsheet's empty row, and of a Markdown fence. Comments start with `#`,
/// `//` or `%`.
[[nodiscard]] bool is_blank_or_comment(std::string_view line);
/// Returns the text up to a `#` or `//` that starts a word.
[[nodiscard]] std::string_view without_comment(std::string_view text);

/// Returns the text trimmed, and without quotes round it.
[[nodiscard]] std::string_view unquoted(std::string_view text);
/// The same in lower case, to compare with a known key.
[[nodiscard]] std::string plain_key(std::string_view text);

using Cells = std::vector<std::string>;

/// Splits a row into trimmed and unquoted cells, without a closing comment or empty cells at the
/// end. The delimiter ' ' stands for any blanks.
[[nodiscard]] Cells cells_of(std::string_view line, char delimiter);
/// Returns whether the cell is empty or a dash.
[[nodiscard]] bool is_blank_cell(std::string_view cell);

[[nodiscard]] inline bool is_one_of(std::string_view word,
                                    std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}
[[nodiscard]] inline bool starts_with_digit(std::string_view text) {
    return !text.empty() && is_digit(text.front());
}
[[nodiscard]] inline bool has_part(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
[[nodiscard]] inline bool has_any_of(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

/// Returns where the line's first FEN board starts or, failing that, the word "startpos".
[[nodiscard]] std::optional<std::size_t> find_board(std::string_view line);
/// Returns whether the text starts with a FEN board. "startpos" does not count.
[[nodiscard]] bool starts_with_board(std::string_view text);

/// Returns what stands before a line's FEN, without the quotes and separators round it.
[[nodiscard]] std::string leading_name(std::string_view text);

/// Returns the digits of a label such as `D3`, `perft3`, `perft(3)`, `depth 3` or `nodes_3`.
[[nodiscard]] std::optional<std::string> depth_of_label(std::string_view label);

/// Reads a whole number, which may be in groups of three, end in `.0` or a suffix of source code,
/// or have an exponent that hides no digit. Throws InputError, which calls the number `what`.
[[nodiscard]] Count read_typed_count(std::string_view text, std::string_view what);
/// The same, but returns 0 instead of throwing.
[[nodiscard]] Count typed_count_or_zero(std::string_view text);

/// Throws InputError for a line that has counts and no position.
[[noreturn]] void refuse_line_without_fen(std::string_view line);

}  // namespace legwork
