#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "analysis/suite/importers/case_collector.hpp"

/// A position and then numbers, with no label or header that says what they are.
namespace legwork::inline analysis {

/// What a file's rows show, taken together, about numbers that one row leaves ambiguous.
struct BareRowStyle {
    enum class TwoNumbers : std::uint8_t { counts, depth_and_count, ambiguous };

    TwoNumbers two_numbers = TwoNumbers::counts;
    /// Where only blanks follow a FEN, the first two numbers are its move counters.
    bool has_move_counters = false;
};

[[nodiscard]] BareRowStyle style_of_bare_rows(std::span<const std::string_view> lines);

/// Text before the FEN is the name, and text may follow the numbers. Throws InputError.
void read_bare_row(std::string_view line, const BareRowStyle& style, CaseCollector& collector);

}  // namespace legwork::inline analysis
