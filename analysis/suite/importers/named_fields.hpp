#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "analysis/suite/importers/case_collector.hpp"

/// The cells of a row under a header, the keys of a JSON object, or a line's `key=value` pairs.
/// Functions throw InputError.
namespace legwork {

/// What a column or a key holds.
struct FieldRole {
    enum class Kind : std::uint8_t {
        unknown,
        fen,
        sfen,
        moves,  // played from the position, or its legal moves
        name,
        variant,
        chess960,
        source,
        depth,
        nodes,
        count_at_depth,
        statistic,  // such as the captures among the nodes
    };
    Kind kind = Kind::unknown;
    std::string depth;  // of `count_at_depth`
    std::string label;
    std::size_t column = 0;  // of `statistic`: its `PerftStatistics::Column`

    [[nodiscard]] bool is_position() const { return kind == Kind::fen || kind == Kind::sfen; }
    [[nodiscard]] bool is_count() const {
        return kind == Kind::nodes || kind == Kind::count_at_depth;
    }
};

/// Finds the role from the label's words, in any case and however they are joined: `Max depth`,
/// `expectedNodes`.
[[nodiscard]] FieldRole role_of(std::string_view label);

/// Returns whether the word announces a count, as "nodes" and "expected" do.
[[nodiscard]] bool is_count_word(std::string_view word);

struct NamedField {
    FieldRole role;
    std::string value;
    std::vector<std::string> items{};  // instead of `value`, for a list of JSON
};

/// Makes one case of the fields. Returns the index of the field that held its position.
std::size_t read_named_fields(std::span<const NamedField> fields, CaseCollector& collector);

/// Adds the counts among the fields to the open case.
void read_named_counts(std::span<const NamedField> fields, CaseCollector& collector);

/// Reads a field that can hold for many cases: the variant, Chess960 or the source. Returns false
/// for any other.
bool read_shared_field(const NamedField& field, Case& test);

}  // namespace legwork
