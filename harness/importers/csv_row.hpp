#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "harness/importers/named_fields.hpp"

namespace legwork::harness {

struct CsvHeader {
    char delimiter = ',';
    std::vector<FieldRole> columns;
};

/// Nothing unless the line names columns of counts.
[[nodiscard]] std::optional<CsvHeader> read_csv_header(std::string_view line);

/// Without a header, the cells after the FEN are the counts from depth 1. Throws InputError.
void read_csv_row(std::string_view line, const std::optional<CsvHeader>& header,
                  CaseCollector& collector);

}  // namespace legwork::harness
