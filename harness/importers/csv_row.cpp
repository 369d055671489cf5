#include "harness/importers/csv_row.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "harness/importers/line_text.hpp"

namespace legwork::harness {
namespace {

using Cells = std::vector<std::string>;

/// Trimmed and unquoted, without a closing comment or empty cells at the end.
Cells cells_of(std::string_view line, char delimiter) {
    Cells cells(1);
    bool quoted = false;
    bool is_blank = true;           // the last cell, so far
    std::size_t unquoted_from = 0;  // in the last cell
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (quoted && line.substr(at).starts_with("\"\"")) {
            cells.back() += line[++at];
        } else if (line[at] == '"' && (quoted || is_blank)) {
            quoted = !quoted;
            unquoted_from = cells.back().size();
        } else if (line[at] == delimiter && !quoted) {
            cells.emplace_back();
            is_blank = true;
            unquoted_from = 0;
        } else {
            cells.back() += line[at];
            is_blank &= line[at] == ' ' || line[at] == '\t';
        }
    }
    const std::string_view tail = std::string_view(cells.back()).substr(unquoted_from);
    cells.back().resize(unquoted_from + without_comment(tail).size());
    for (std::string& cell : cells) cell = std::string(unquoted(cell));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

/// The first separator after the board. A tab is one only if it does not also space the FEN.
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

/// Whether `400,8,902` is more likely two counts than three: the count collapses, and three digits
/// follow. No cell of such a row is longer than that.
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

/// Whether `5,4865609` is a depth and its count: no position has that many replies to a move.
bool is_depth_and_count(std::span<const std::string> counts) {
    constexpr Count most_replies = 2000;
    if (counts.size() != 2) return false;
    const Count first = parse_count(counts[0]).value_or(0);
    return first > 0 && parse_count(counts[1]).value_or(0) / first > most_replies;
}

void read_bare_row(std::string_view line, CaseCollector& collector) {
    const std::size_t board = find_board(line).value_or(0);
    const bool quoted = board > 0 && (line[board - 1] == '"' || line[board - 1] == '\'');
    const char delimiter = delimiter_after(line.substr(board));
    const Cells cells = cells_of(line.substr(board - (quoted ? 1 : 0)), delimiter);
    collector.open(cells.empty() ? "" : cells.front()).name = leading_name(line.substr(0, board));

    const auto counts = std::span(cells).subspan(1);
    if (delimiter == ',' && has_split_thousands(counts)) {
        throw InputError(
            "it is ambiguous whether these commas separate counts or thousands; put each count in "
            "quotes, or add a header row such as 'fen,d1,d2,d3'");
    }
    if (is_depth_and_count(counts)) {
        throw InputError(
            "these cannot be the counts of depths 1 and 2; if they are a depth and its count, add "
            "the header row 'fen,depth,nodes'");
    }
    for (std::size_t at = 0; at < counts.size(); ++at) {
        if (counts[at].empty() || counts[at] == "-") continue;
        collector.add_count(std::to_string(at + 1), counts[at]);
    }
}

}  // namespace

std::optional<CsvHeader> read_csv_header(std::string_view line) {
    for (const char delimiter : {',', ';', '\t', '|'}) {
        CsvHeader header{.delimiter = delimiter};
        for (const std::string& cell : cells_of(line, delimiter)) {
            header.columns.push_back(role_of(cell));
        }
        using Kind = FieldRole::Kind;
        const auto has = [&](Kind kind) {
            return std::ranges::count(header.columns, kind, &FieldRole::kind) > 0;
        };
        // Bare numbers are depths only beside a FEN's column: otherwise they are a broken row.
        const bool has_labels = std::ranges::any_of(header.columns, [&](const FieldRole& role) {
            return role.kind == Kind::count_at_depth &&
                   (role.label != role.depth || has(Kind::fen) || has(Kind::sfen));
        });
        if (header.columns.size() > 1 && (has_labels || (has(Kind::depth) && has(Kind::nodes)))) {
            return header;
        }
    }
    return std::nullopt;
}

void read_csv_row(std::string_view line, const std::optional<CsvHeader>& header,
                  CaseCollector& collector) {
    if (!header) return read_bare_row(line, collector);
    Cells cells = cells_of(line, header->delimiter);
    if (cells.size() == 1) return read_bare_row(line, collector);
    if (cells.size() > header->columns.size()) {
        throw InputError("the row has " + std::to_string(cells.size()) + " cells but the header " +
                         std::to_string(header->columns.size()) +
                         "; put quotes round a count or name that holds the separator");
    }
    std::vector<NamedField> fields;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        fields.push_back({header->columns[at], std::move(cells[at])});
    }
    read_named_fields(fields, collector);
}

}  // namespace legwork::harness
