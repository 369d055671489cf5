#include "analysis/suite/importers/cells.hpp"

#include "analysis/suite/importers/line_text.hpp"
#include "engine/core/text.hpp"

namespace legwork::inline analysis {

Cells cells_of(std::string_view line, char delimiter) {
    if (delimiter == ' ') return words(without_comment(line));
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

}  // namespace legwork::inline analysis
