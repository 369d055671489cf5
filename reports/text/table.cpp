#include "reports/text/table.hpp"

#include <algorithm>

#include "reports/text/escape.hpp"
#include "reports/text/markdown_text.hpp"

namespace legwork::reports {
namespace {

using Row = std::vector<std::string>;

/// A longer cell overhangs, so that one huge name does not widen every row.
constexpr std::size_t widest_column = 60;

std::string plain_row(const Row& row, const std::vector<std::size_t>& widths,
                      std::size_t text_columns) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string cell = printable(row[column]);
        const std::size_t width = widths.at(column);
        const std::string padding(width - std::min(width, display_width(cell)), ' ');
        line += column == 0 ? "" : "  ";
        line += column < text_columns ? cell + padding : padding + cell;
    }
    line.erase(line.find_last_not_of(' ') + 1);
    return line + '\n';
}

std::string markdown_row(const Row& row) {
    std::string line = "|";
    for (const std::string& cell : row) line += ' ' + markdown_text(cell) + " |";
    return line + '\n';
}

}  // namespace

std::string plain_table(const Table& table) {
    std::vector<std::size_t> widths(table.headings.size());
    const auto widen_for = [&](const Row& row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::size_t width = display_width(printable(row[column]));
            widths.at(column) = std::clamp(width, widths.at(column), widest_column);
        }
    };
    widen_for(table.headings);
    std::ranges::for_each(table.rows, widen_for);

    std::string text = plain_row(table.headings, widths, table.text_columns);
    for (const Row& row : table.rows) text += plain_row(row, widths, table.text_columns);
    return text;
}

std::string markdown_table(const Table& table) {
    std::string text = markdown_row(table.headings) + '|';
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        text += column < table.text_columns ? " :-- |" : " --: |";
    }
    text += '\n';
    for (const Row& row : table.rows) text += markdown_row(row);
    return text;
}

}  // namespace legwork::reports
