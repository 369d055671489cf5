#pragma once

#include <span>
#include <string_view>

/// What a line is, where it has no position.
namespace legwork::inline analysis {

/// Whether a line without a position holds counts all the same, and so is no title or remark.
[[nodiscard]] bool has_counts(std::string_view line);

/// Whether a line that has no position looks as if it had lost one, or a count.
[[nodiscard]] bool is_broken_case(std::string_view line);

/// A line such as `e2e4: 20`, in the output of an engine.
[[nodiscard]] bool is_divide_line(std::string_view line);

/// "Total,,10,17725", or "Total nodes: 9322" below a table.
[[nodiscard]] bool is_row_of_totals(std::string_view line);

/// Whether a line that was not understood ends in a count, as "White, depth 3: 8902" and "Nodes
/// searched: 8902" do. As a remark, it would leave that count unchecked.
[[nodiscard]] bool states_a_count(std::string_view line);

/// A call of a script whose position or count is a variable is a case all the same.
[[nodiscard]] bool is_call_with_numbers(std::string_view line);

/// How many lines make the first row. A spreadsheet puts a cell that has line breaks in quotes.
[[nodiscard]] std::size_t lines_in_row(std::span<const std::string_view> lines);

}  // namespace legwork::inline analysis
