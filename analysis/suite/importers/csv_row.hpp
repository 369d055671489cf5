#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "analysis/suite/importers/named_fields.hpp"

/// Rows under a header, in CSV or in a table. Functions throw InputError.
namespace legwork::inline analysis {

struct CsvHeader {
    char delimiter = ',';  // ' ' for a table of depths and counts whose columns blanks separate
    std::vector<FieldRole> columns;
};

/// Nothing unless the line names columns of counts, or at least that of the positions.
[[nodiscard]] std::optional<CsvHeader> read_csv_header(std::string_view line);

/// Reads a row that has a position, and notes in the header which column that is. False, with
/// nothing done, if the header is not that of this row.
bool read_csv_row(std::string_view line, CsvHeader& header, CaseCollector& collector);

/// Reads a row that has more counts for the position above it, such as `3 8902`. False, with
/// nothing done, if the line has no number where a count should be.
bool read_table_row(std::string_view line, const std::optional<CsvHeader>& header,
                    CaseCollector& collector);

}  // namespace legwork::inline analysis
