// A position and then numbers, with no label or header that says what they are.

#include <algorithm>
#include <map>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "engine/core/text.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

/// Returns the first separator after the board. A tab counts only if the FEN's fields have spaces.
char delimiter_after(std::string_view from_board) {
    const std::size_t mark = from_board.find_first_of(",;|");
    const std::size_t tab = from_board.find('\t');
    if (tab < mark && (from_board.find(' ') < tab || from_board.find('/') > tab)) {
        const std::size_t next_cell = from_board.find_first_not_of(" \t", tab);
        const bool in_number =
            mark == std::string_view::npos || (from_board[mark] == ',' && next_cell < mark);
        if (in_number) return '\t';
    }
    return mark == std::string_view::npos ? ',' : from_board[mark];
}

/// Returns whether `400,8,902` is more likely two counts than three: the numbers drop sharply,
/// three digits follow, and no cell is longer than that.
bool has_split_thousands(std::span<const std::string> counts) {
    if (std::ranges::any_of(counts, [](const auto& cell) { return cell.size() > 3; })) return false;
    for (std::size_t at = 1; at < counts.size(); ++at) {
        if (counts[at].size() != 3) continue;
        if (counts[at].front() == '0') return true;
        const int lead = parse_int(counts[at - 1]).value_or(0);
        if (at >= 2 && lead > 0 && 4 * lead < parse_int(counts[at - 2]).value_or(0)) return true;
    }
    return false;
}

/// Returns whether `5,4865609` must be a depth and its count: no position has that many replies to
/// a move.
bool is_depth_and_count(std::span<const std::string> numbers) {
    constexpr Count most_replies = 2000;
    if (numbers.size() < 2) return false;
    const Count first = parse_count(numbers[0]).value_or(0);
    return first > 0 && typed_count_or_zero(numbers[1]) / first > most_replies;
}

/// Returns whether `3,1197` may be a depth and its count, with at least three moves for each ply.
bool may_be_depth_and_count(std::span<const std::string> numbers) {
    constexpr int deepest_usual = 9;
    const int depth = parse_int(numbers[0]).value_or(0);
    if (depth < 1 || depth > deepest_usual) return false;
    Count least = 1;
    for (int ply = 0; ply < depth; ++ply) least *= 3;
    return typed_count_or_zero(numbers[1]) >= least;
}

/// Recognises `1,20,2,400`: every other number goes up by one, and is below the number before it.
bool has_depth_before_each_count(std::span<const std::string> numbers) {
    if (numbers.size() < 4 || numbers.size() % 2 != 0) return false;
    const Count first = parse_count(numbers[0]).value_or(0);
    for (std::size_t at = 2; at < numbers.size(); at += 2) {
        const Count depth = first + at / 2;
        if (parse_count(numbers[at]) != depth || typed_count_or_zero(numbers[at - 1]) <= depth)
            return false;
    }
    return true;
}

struct BareRow {
    std::string name;
    std::string fen;
    Cells numbers;
    Cells remarks;  // from the first cell of text on
    char delimiter = ',';
    bool is_list = false;    // brackets hold the numbers, so they are all counts
    bool has_pairs = false;  // brackets hold each depth and its count
};

/// Returns the cells after a FEN in quotes, where source code may have brackets.
Cells cells_after_quote(std::string_view after, BareRow& row) {
    std::string text(after);
    const std::size_t first_digit = text.find_first_of("0123456789");
    if (const std::size_t list = text.find_first_of("[{"); list < first_digit) {
        row.is_list = true;
        row.has_pairs = text.find_first_of("([{", list + 1) < first_digit;
        text.replace(0, list, ",");
    }
    if (const std::size_t end = text.find(");"); end != std::string::npos) text.resize(end);
    std::erase_if(text, [](char c) { return has_part("()[]{}", {&c, 1}); });
    const bool has_blanks = text.starts_with(' ') && starts_with_digit(trimmed(text));
    // The quote ends the FEN, so the numbers after it are no move counters.
    row.delimiter = has_blanks && !has_any_of(text, ";|") && !has_part(text, ", ")
                        ? ' '
                        : delimiter_after(text);
    Cells cells = cells_of(text, row.delimiter);
    if (!has_blanks && !cells.empty() && cells.front().empty()) cells.erase(cells.begin());
    return cells;
}

/// Returns where the FEN's two move counters are among its words, if more numbers follow them.
std::optional<std::size_t> counters_before_numbers(const Cells& fen) {
    constexpr std::size_t fields_before_counters = 4;
    for (std::size_t at = fields_before_counters; at + 2 < fen.size(); ++at) {
        if (parse_count(fen[at]) && parse_count(fen[at + 1]))
            return is_digit(fen[at + 2].front()) ? std::optional(at) : std::nullopt;
    }
    return std::nullopt;
}

/// Replaces the arrow in `FEN: 20, 400` and `FEN -> 20, 400`.
std::string with_comma_for_arrow(std::string_view from_board) {
    std::string text(from_board);
    for (const std::string_view arrow : {": ", " -> ", " => "}) {
        if (const std::size_t at = text.find(arrow); at < text.find_first_of(",;|\t{"))
            text.replace(at, arrow.size(), ",");
    }
    return text;
}

BareRow split_bare_row(std::string_view line, bool has_move_counters) {
    const std::size_t board = find_board(line).value_or(0);
    BareRow row{leading_name(line.substr(0, board))};
    const bool quoted = board > 0 && (line[board - 1] == '"' || line[board - 1] == '\'');
    const std::size_t closer = quoted ? line.find(line[board - 1], board) : std::string_view::npos;
    Cells cells;
    if (closer != std::string_view::npos) {
        row.fen = trimmed(line.substr(board, closer - board));
        cells = cells_after_quote(line.substr(closer + 1), row);
    } else {
        // A comma may be in a count that only blanks set apart.
        const Cells all = words(without_comment(line.substr(board)));
        if (const auto counters = counters_before_numbers(all); counters && has_move_counters) {
            const auto counts = all.begin() + static_cast<std::ptrdiff_t>(*counters) + 2;
            row.delimiter = ' ';
            cells = {joined({all.begin(), counts}, " ")};
            cells.insert(cells.end(), counts, all.end());
        } else {
            const std::string text = with_comma_for_arrow(line.substr(board));
            row.delimiter = delimiter_after(text);
            cells = cells_of(text, row.delimiter);
        }
        if (cells.empty()) return row;
        row.fen = cells.front();
        cells.erase(cells.begin());
    }
    const auto text = std::ranges::find_if(cells, [](const std::string& cell) {
        return !is_blank_cell(cell) && !is_digit(cell.front()) && cell.find_first_of("-+.") != 0;
    });
    row.numbers = {cells.begin(), text};
    row.remarks = {text, cells.end()};
    while (!row.numbers.empty() && row.numbers.back().empty()) row.numbers.pop_back();
    return row;
}

/// A count of 0 is never followed by a larger one, so `0 1` can only be move counters.
bool shows_move_counters(std::string_view line) {
    const Cells fen = words(split_bare_row(line, false).fen);
    const std::optional<std::size_t> counters = counters_before_numbers(fen);
    return counters && fen[*counters] == "0" && fen[*counters + 1] != "0";
}

BareRowStyle::TwoNumbers meaning_of_two_numbers(const std::vector<BareRow>& rows) {
    using enum BareRowStyle::TwoNumbers;
    bool has_depths = false;
    std::size_t likely_depths = 0;
    std::map<std::string_view, std::string_view> first_numbers;  // by FEN
    for (const BareRow& row : rows) {
        const Cells& numbers = row.numbers;
        if (numbers.size() != 2 || row.is_list ||
            parse_count(numbers[0]).value_or(max_perft_depth + 1) > max_perft_depth)
            return counts;
        // A position has only one count at depth 1.
        const bool varies =
            first_numbers.try_emplace(row.fen, numbers[0]).first->second != numbers[0];
        has_depths = has_depths || varies || is_depth_and_count(numbers);
        if (may_be_depth_and_count(numbers)) ++likely_depths;
    }
    if (has_depths) return depth_and_count;
    const bool all_small =
        std::ranges::all_of(rows, [](const BareRow& row) { return row.numbers[0].size() == 1; });
    return all_small && 2 * likely_depths > rows.size() ? ambiguous : counts;
}

void refuse_ambiguous_counts(const BareRow& row, const BareRowStyle& style) {
    const Cells& counts = row.numbers;
    if (row.delimiter == ',' && has_split_thousands(counts)) {
        throw InputError(
            "it is ambiguous whether these commas separate counts or thousands; put each count in "
            "quotes, or add a header row such as 'fen,d1,d2,d3'");
    }
    if (is_depth_and_count(counts)) {
        throw InputError(
            "these cannot be the counts of depths 1 and 2; if they are a depth and its count, add "
            "the header row 'fen,depth,nodes'");
    }
    if (style.two_numbers == BareRowStyle::TwoNumbers::ambiguous) {
        throw InputError("it is ambiguous whether " + in_quotes(counts[0]) +
                         " is a depth or the count of depth 1; add the header row "
                         "'fen,depth,nodes' or 'fen,d1,d2'");
    }
    if (std::ranges::any_of(
            row.remarks, [](const std::string& cell) { return parse_count(cell).has_value(); })) {
        throw InputError("it is ambiguous whether the numbers after " +
                         in_quotes(row.remarks.front()) +
                         " are counts; add a header row such as 'fen,d1,d2,d3'");
    }
}

}  // namespace

BareRowStyle style_of_bare_rows(std::span<const std::string_view> lines) {
    std::vector<std::string> texts;
    for (const std::string_view line : lines) {
        if (!is_blank_or_comment(line) && find_board(line)) texts.push_back(plain_line(line));
    }
    BareRowStyle style{.has_move_counters = std::ranges::any_of(texts, shows_move_counters)};
    std::vector<BareRow> rows;
    for (const std::string& text : texts) {
        BareRow row = split_bare_row(text, style.has_move_counters);
        if (row.numbers.empty()) continue;
        if (row.numbers.size() != 2) return style;
        rows.push_back(std::move(row));
    }
    style.two_numbers = meaning_of_two_numbers(rows);
    return style;
}

void read_bare_row(std::string_view line, const BareRowStyle& style, CaseCollector& collector) {
    const BareRow row = split_bare_row(line, style.has_move_counters);
    collector.open(row.fen).name = row.name;
    const Cells& numbers = row.numbers;
    if (std::ranges::any_of(numbers, starts_with_board) ||
        std::ranges::any_of(row.remarks, starts_with_board))
        throw InputError("the line has two positions; give each a line of its own");
    if (numbers.empty()) {
        if (!row.remarks.empty())
            throw InputError("expected a count, not " + in_quotes(row.remarks.front()));
        return;
    }
    if (!row.remarks.empty()) collector.pass_over("the columns after the counts are not used");
    const bool is_pair =
        numbers.size() == 2 && style.two_numbers == BareRowStyle::TwoNumbers::depth_and_count;
    if (is_pair || (row.has_pairs && numbers.size() % 2 == 0) ||
        has_depth_before_each_count(numbers)) {
        for (std::size_t at = 0; at < numbers.size(); at += 2)
            collector.add_count(numbers[at], numbers[at + 1]);
        return;
    }
    refuse_ambiguous_counts(row, style);
    collector.add_counts_from_first_depth(numbers);
}

}  // namespace legwork
