#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/suite/importers/case_collector.hpp"
#include "analysis/suite/importers/field_role.hpp"

/// The cells of a row under a header, the keys of a JSON object, or a line's `key=value` pairs.
/// Functions throw InputError.
namespace legwork::inline analysis {

struct NamedField {
    FieldRole role;
    std::string value;
    std::vector<std::string> items{};  // instead of `value`, for a list of JSON
};

/// Makes one case of the fields. Returns the place of the field that held its position.
std::size_t read_named_fields(std::span<const NamedField> fields, CaseCollector& collector);

/// Adds the counts among the fields to the open case.
void read_named_counts(std::span<const NamedField> fields, CaseCollector& collector);

/// Reads a field that can hold for many cases: the variant, Chess960 or the source. False for any
/// other.
bool read_shared_field(const NamedField& field, Case& test);

/// Empty, or a dash.
[[nodiscard]] bool is_blank_cell(std::string_view value);

}  // namespace legwork::inline analysis
