#pragma once

#include <string>
#include <vector>

namespace legwork::reports {

/// Cells hold arbitrary bytes. Every row has one for each heading.
struct Table {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
    std::size_t text_columns = 1;  // so many first columns are aligned left, the others right
};

/// Returns the table with its columns aligned by spaces.
[[nodiscard]] std::string plain_table(const Table& table);
[[nodiscard]] std::string markdown_table(const Table& table);

}  // namespace legwork::reports
