#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reports/record/result.hpp"

/// Tables and boards, laid out in rows and columns.
namespace legwork::reports {

/// Cells hold arbitrary bytes. Every row has one for each heading.
struct Table {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
    std::size_t text_columns = 1;  // so many first columns are aligned left, the others right
    bool ends_in_text = false;     // the last column is aligned left too

    [[nodiscard]] bool is_text(std::size_t column) const {
        return column < text_columns || (ends_in_text && column + 1 == headings.size());
    }
};

/// Returns the table with its columns aligned by spaces.
[[nodiscard]] std::string plain_table(const Table& table);
[[nodiscard]] std::string markdown_table(const Table& table);

/// Both count from 0, at a1.
struct DiagramSquare {
    int file = 0;
    int rank = 0;

    friend bool operator==(DiagramSquare, DiagramSquare) = default;
};

/// Returns nothing if the diagram has no square of that name.
[[nodiscard]] std::optional<DiagramSquare> find_square(const Diagram& diagram,
                                                       std::string_view name);
[[nodiscard]] const std::string& symbol_at(const Diagram& diagram, DiagramSquare square);

[[nodiscard]] bool has_cell(const Diagram& diagram, DiagramSquare square);
/// These return what stands beside a row and below a column. Either may be empty.
[[nodiscard]] std::string rank_label(const Diagram& diagram, int rank);
[[nodiscard]] std::string file_label(const Diagram& diagram, int file);

/// Returns the board in printable lines, with the move's origin in ( ) and its destination in [ ].
[[nodiscard]] std::string board_text(const Diagram& diagram);

}  // namespace legwork::reports
