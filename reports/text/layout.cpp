#include "reports/text/layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "reports/text/escape.hpp"

namespace legwork::reports {
namespace {

using Row = std::vector<std::string>;

/// Returns the text without its trailing spaces, and with a line feed.
std::string as_line(const std::string& text) {
    return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
}

std::string markdown_row(const Row& row) {
    std::string line = "|";
    for (const std::string& cell : row) line += ' ' + markdown_text(cell) + " |";
    return line + '\n';
}

/// Returns the digits of a cell's name, or the rest of it.
std::string part_of_name(const Diagram& diagram, int cell, bool digits) {
    std::string name = diagram.names.at(cell);
    std::erase_if(name, [&](char c) { return is_digit(c) != digits; });
    return printable(name);
}

}  // namespace

std::string plain_table(const Table& table) {
    // A longer cell overhangs, so that one huge name does not widen every row.
    constexpr std::size_t widest_column = 60;
    std::vector<Row> rows = table.rows;
    rows.insert(rows.begin(), table.headings);
    std::vector<std::size_t> widths(table.headings.size());
    for (Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = printable(row[column]);
            widths.at(column) =
                std::clamp(display_width(row[column]), widths.at(column), widest_column);
        }
    }
    std::string text;
    for (Row& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::string& cell = row[column];
            const std::size_t padding =
                widths[column] - std::min(widths[column], display_width(cell));
            cell.insert(table.is_text(column) ? cell.size() : 0, padding, ' ');
        }
        text += as_line(joined(row, "  "));
    }
    return text;
}

std::string markdown_table(const Table& table) {
    std::string text = markdown_row(table.headings) + '|';
    for (std::size_t column = 0; column < table.headings.size(); ++column)
        text += table.is_text(column) ? " :-- |" : " --: |";
    text += '\n';
    for (const Row& row : table.rows) text += markdown_row(row);
    return text;
}

std::optional<DiagramSquare> find_square(const Diagram& diagram, std::string_view name) {
    if (name.empty()) return std::nullopt;
    if (!diagram.names.empty()) {
        const auto cell =
            static_cast<int>(std::ranges::find(diagram.names, name) - diagram.names.begin());
        if (cell == std::ssize(diagram.names)) return std::nullopt;
        return DiagramSquare{cell % diagram.files, cell / diagram.files};
    }
    const int file = name.front() - 'a';
    const int rank = parse_int(name.substr(1)).value_or(0);
    if (file < 0 || file >= diagram.files || rank < 1 || rank > diagram.ranks) return std::nullopt;
    return DiagramSquare{file, rank - 1};
}

const std::string& symbol_at(const Diagram& diagram, DiagramSquare square) {
    return diagram.squares.at(square.rank * diagram.files + square.file);
}

bool has_cell(const Diagram& diagram, DiagramSquare square) {
    return diagram.names.empty() ||
           !diagram.names.at(square.rank * diagram.files + square.file).empty();
}

/// A hexagon's ranks are bent, so each is labelled on the row of its leftmost cell.
std::string rank_label(const Diagram& diagram, int rank) {
    if (diagram.names.empty()) return std::to_string(rank + 1);
    int file = 0;
    while (file < diagram.files && !has_cell(diagram, {file, rank})) ++file;
    if (file == diagram.files) return "";
    std::string label = part_of_name(diagram, rank * diagram.files + file, true);
    for (int row = 0; row < diagram.ranks && file > 0; ++row) {
        if (part_of_name(diagram, row * diagram.files + file - 1, true) == label) return "";
    }
    return label;
}

std::string file_label(const Diagram& diagram, int file) {
    if (diagram.names.empty()) return {static_cast<char>('a' + file % 26)};
    for (int rank = 0; rank < diagram.ranks; ++rank) {
        if (has_cell(diagram, {file, rank}))
            return part_of_name(diagram, rank * diagram.files + file, false);
    }
    return "";
}

std::string board_text(const Diagram& diagram) {
    std::size_t width = 1;
    for (const std::string& symbol : diagram.squares) width = std::max(width, symbol.size());
    for (int file = 0; file < diagram.files; ++file)
        width = std::max(width, file_label(diagram, file).size());
    const std::optional<DiagramSquare> from = find_square(diagram, diagram.from);
    const std::optional<DiagramSquare> to = find_square(diagram, diagram.to);

    std::string text;
    for (int rank = diagram.ranks - 1; rank >= 0; --rank) {
        std::string line = fmt::format("{:>2} ", rank_label(diagram, rank));
        for (int file = 0; file < diagram.files; ++file) {
            const DiagramSquare square{file, rank};
            const std::string& symbol = symbol_at(diagram, square);
            const std::string_view frame = square == to ? "[]" : square == from ? "()" : "  ";
            const char* const blank = has_cell(diagram, square) ? "." : "";
            line += fmt::format("{}{:>{}}{}", frame[0], symbol.empty() ? blank : printable(symbol),
                                width, frame[1]);
        }
        text += as_line(line);
    }
    std::string letters = "   ";
    for (int file = 0; file < diagram.files; ++file) {
        letters += fmt::format(" {:>{}} ", file_label(diagram, file), width);
    }
    return text + as_line(letters);
}

}  // namespace legwork::reports
