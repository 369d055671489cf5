#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "harness/importers/case_collector.hpp"

namespace legwork::harness {

/// What a CSV column or a JSON key holds.
struct FieldRole {
    enum class Kind : std::uint8_t {
        unknown,
        fen,
        sfen,
        name,
        variant,
        chess960,
        source,
        depth,
        nodes,
        count_at_depth,
    };
    Kind kind = Kind::unknown;
    std::string depth;  // of `count_at_depth`
    std::string label;
};

[[nodiscard]] FieldRole role_of(std::string_view label);

struct NamedField {
    FieldRole role;
    std::string value;
};

/// Makes one case of a row or an object. Throws InputError.
void read_named_fields(std::span<const NamedField> fields, CaseCollector& collector);

}  // namespace legwork::harness
