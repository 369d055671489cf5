#include "analysis/suite/importers/line_shapes.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "analysis/suite/importers/field_role.hpp"
#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/numbers.hpp"
#include "engine/core/text.hpp"

namespace legwork::inline analysis {
namespace {

/// The line's words, whatever stands between them.
std::vector<std::string> bare_words(std::string_view line) {
    std::string spaced(line);
    std::ranges::replace_if(
        spaced,
        [](char c) { return std::string_view(";|\":=()").find(c) != std::string_view::npos; }, ' ');
    return words(spaced);
}

}  // namespace

bool has_counts(std::string_view line) {
    std::string spaced(line);
    std::ranges::replace_if(
        spaced, [](char c) { return c == ',' || c == ';' || c == '"'; }, ' ');
    const std::vector<std::string> parts = words(spaced);
    for (std::size_t at = 1; at < parts.size(); ++at) {
        if (parse_count(parts[at]) && depth_of_label(parts[at - 1])) return true;
    }
    const std::size_t last_cell = line.find_last_of(",;\t");
    return last_cell != std::string_view::npos &&
           parse_count(unquoted(line.substr(last_cell + 1))) &&
           (line.find('/') < last_cell || line.find_last_of(",;\t", last_cell - 1) < last_cell);
}

bool is_broken_case(std::string_view line) {
    const std::vector<std::string> parts = words(line);
    const auto is_number = [](const std::string& word) {
        return parse_grouped_count(word).has_value();
    };
    const auto has_ranks = [](const std::string& word) {
        return std::ranges::count(word, '/') > 2 && word.find('.') == std::string::npos;
    };
    return has_counts(line) || std::ranges::all_of(parts, is_number) ||
           std::ranges::any_of(parts, has_ranks);
}

bool is_divide_line(std::string_view line) {
    const std::vector<std::string> parts = words(line);
    return parts.size() == 2 && parts[0].ends_with(':') && parse_count(parts[1]);
}

bool is_row_of_totals(std::string_view line) {
    const std::string_view::iterator start =
        std::ranges::find_if(line, [](char c) { return is_letter(c) || is_digit(c); });
    const std::string word = lower_case({start, std::find_if_not(start, line.end(), is_letter)});
    return word == "total" || word == "totals" || word == "sum";
}

bool states_a_count(std::string_view line) {
    std::vector<std::string> parts = bare_words(without_comment(line));
    while (!parts.empty() && is_count_word(parts.back())) parts.pop_back();
    if (parts.size() < 2 || !parse_grouped_count(parts.back())) return false;
    parts.pop_back();
    for (std::size_t at = 0; at < parts.size(); ++at) {
        const bool has_number = at + 1 < parts.size() && is_digit(parts[at + 1].front());
        if (depth_of_label(parts[at] + (has_number ? parts[at + 1] : ""))) return true;
    }
    return std::ranges::all_of(parts, is_count_word);
}

bool is_call_with_numbers(std::string_view line) {
    const std::size_t program = line.find(".exp ");
    if (program == std::string_view::npos) return false;
    const std::string_view arguments =
        line.substr(program, line.find_first_of("<>|#", program) - program);
    return std::ranges::any_of(
        words(arguments), [](const std::string& word) { return parse_count(word).has_value(); });
}

std::size_t lines_in_row(std::span<const std::string_view> lines) {
    const auto has_odd_quotes = [](std::string_view line) {
        return std::ranges::count(line, '"') % 2 == 1;
    };
    const std::string_view first = lines.front();
    if (!has_odd_quotes(first) || is_blank_or_comment(first)) return 1;
    const std::size_t quote = first.rfind('"');
    if (quote != 0 && first.find_first_of(",;\t", quote - 1) != quote - 1) return 1;
    constexpr std::size_t most_lines = 20;
    int boards = find_board(first) ? 1 : 0;
    for (std::size_t last = 1; last < std::min(lines.size(), most_lines); ++last) {
        if (find_board(lines[last])) ++boards;
        if (has_odd_quotes(lines[last])) return boards == 1 ? last + 1 : 1;
    }
    return 1;
}

}  // namespace legwork::inline analysis
