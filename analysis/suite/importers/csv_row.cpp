// Rows under a header, in CSV or in a table.

#include <algorithm>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "analysis/suite/numbers.hpp"
#include "engine/core/text.hpp"

namespace legwork {
namespace {

using ColumnKind = FieldRole::Kind;

bool has_column(const CsvHeader& header, ColumnKind kind) {
    return std::ranges::count(header.columns, kind, &FieldRole::kind) > 0;
}

bool has_position_column(const CsvHeader& header) {
    return std::ranges::any_of(header.columns, &FieldRole::is_position);
}

bool names_counts(const CsvHeader& header) {
    // Bare numbers are depths only beside a FEN's column: otherwise they are counts.
    const bool has_numbers = std::ranges::any_of(header.columns, [](const FieldRole& role) {
        return starts_with_digit(role.label) && parse_grouped_count(role.label);
    });
    if (has_numbers && !has_position_column(header)) return false;
    return has_column(header, ColumnKind::count_at_depth) ||
           (has_column(header, ColumnKind::depth) && has_column(header, ColumnKind::nodes));
}

CsvHeader header_of(std::string_view line, char delimiter) {
    CsvHeader header{.delimiter = delimiter};
    for (const std::string& cell : cells_of(line, delimiter))
        header.columns.push_back(role_of(cell));
    return header;
}

std::vector<NamedField> fields_of_row(Cells cells, const CsvHeader& header) {
    std::vector<NamedField> fields;
    for (std::size_t at = 0; at < std::min(cells.size(), header.columns.size()); ++at)
        fields.push_back({header.columns[at], std::move(cells[at])});
    return fields;
}

void refuse_surplus_cells(const Cells& cells, const CsvHeader& header) {
    if (cells.size() <= header.columns.size()) return;
    throw InputError("the row has " + std::to_string(cells.size()) + " cells but the header " +
                     std::to_string(header.columns.size()) +
                     "; put quotes round a count or name that holds the separator");
}

bool holds_count(const NamedField& field) {
    return field.role.is_count() && starts_with_digit(field.value);
}

/// Returns whether a row without a FEN names another position than the open case's. Merged cells
/// and ditto marks do not.
bool names_another_position(const std::vector<NamedField>& fields, const Case& test) {
    return std::ranges::any_of(fields, [&](const NamedField& field) {
        return (field.role.is_position() || field.role.kind == ColumnKind::name) &&
               !is_blank_cell(field.value) && field.value != test.name && field.value != "\u3003";
    });
}

/// Blanks do not show which cell is empty, or which heading has two words. So the cells beyond the
/// count are read only if there is one for each heading.
void settle_blank_separated_row(const Cells& cells, std::vector<NamedField>& fields,
                                const CsvHeader& header, bool has_heading,
                                CaseCollector& collector) {
    if (cells.size() == header.columns.size()) return;
    const auto nodes =
        static_cast<std::size_t>(std::ranges::find_if(fields, holds_count) - fields.begin());
    if (cells.size() == nodes + 1) return;
    const std::string& next = cells[nodes + 1];
    const bool could_be_group = cells[nodes].size() <= 3 && next.size() == 3;
    if (cells.size() > header.columns.size() && parse_grouped_count(next) &&
        (!has_heading || could_be_group)) {
        throw InputError(
            "it is ambiguous which of these numbers is the count; write it without "
            "blanks, under a heading such as 'depth nodes captures'");
    }
    collector.pass_over("the columns beside depth and count are not used");
    fields.resize(nodes + 1);
}

}  // namespace

std::optional<CsvHeader> read_csv_header(std::string_view line) {
    for (const char delimiter : {',', ';', '\t', '|'}) {
        CsvHeader header = header_of(line, delimiter);
        if (header.columns.size() > 1 && (names_counts(header) || has_position_column(header)))
            return header;
    }
    const CsvHeader table = header_of(line, ' ');
    const bool is_table = names_counts(table) && table.columns.front().kind == ColumnKind::depth &&
                          std::ranges::none_of(line, is_digit);
    return is_table ? std::optional(table) : std::nullopt;
}

bool read_csv_row(std::string_view line, CsvHeader& header, CaseCollector& collector) {
    if (header.delimiter == ' ') return false;
    const Cells cells = cells_of(line, header.delimiter);
    if (std::ranges::count(cells, "") + 1 >= std::ssize(cells)) return false;
    if (!names_counts(header)) {
        // "fen,counts" is a mere title above a row with more cells.
        if (cells.size() > header.columns.size()) return false;
        if (!has_column(header, ColumnKind::nodes)) {
            throw InputError(
                "the header does not say which column holds counts, or of which depth; "
                "use labels such as 'fen,depth,nodes' or 'fen,d1,d2'");
        }
    }
    refuse_surplus_cells(cells, header);
    FieldRole& position =
        header.columns[read_named_fields(fields_of_row(cells, header), collector)];
    if (!position.is_position()) position.kind = ColumnKind::fen;
    return true;
}

bool read_table_row(std::string_view line, const std::optional<CsvHeader>& header,
                    CaseCollector& collector) {
    static const CsvHeader usual = header_of("depth nodes", ' ');
    const bool has_heading = header && cells_of(line, header->delimiter).size() > 1;
    const CsvHeader& columns = has_heading ? *header : usual;
    const Cells cells = cells_of(line, columns.delimiter);
    std::vector<NamedField> fields = fields_of_row(cells, columns);
    if (std::ranges::none_of(fields, holds_count)) return false;
    for (NamedField& field : fields) {
        if (field.role.kind != ColumnKind::depth) continue;
        if (field.value.ends_with(':') || field.value.ends_with('.')) field.value.pop_back();
        if (columns.delimiter == ' ' && !parse_count(field.value)) return false;
    }
    const Case* const test = collector.current();
    if (test == nullptr && columns.delimiter == ' ') return false;
    if (test == nullptr || names_another_position(fields, *test)) refuse_line_without_fen(line);

    if (columns.delimiter == ' ') {
        settle_blank_separated_row(cells, fields, columns, has_heading, collector);
    } else {
        refuse_surplus_cells(cells, columns);
    }
    for (const NamedField& field : fields) {
        if (has_position_column(columns) && holds_count(field) &&
            collector.is_sum_of_counts(field.value)) {
            throw InputError(in_quotes(trimmed(line)) +
                             " looks like a row of totals; if so, start it with '#', and if not, "
                             "give it its FEN");
        }
        if (field.role.kind == ColumnKind::unknown && !is_blank_cell(field.value))
            collector.pass_over_field(field.role.label);
    }
    read_named_counts(fields, collector);
    return true;
}

}  // namespace legwork
