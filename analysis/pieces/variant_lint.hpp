#pragma once

#include <memory>
#include <vector>

#include "legwork/rules.hpp"
#include "legwork/variants.hpp"

namespace legwork::inline analysis {

struct VariantLint {
    std::vector<Diagnostic> duplicates;           // of pieces under `duplicates: flag`
    std::vector<Diagnostic> accepted_duplicates;  // one for each other piece that has any
    std::vector<Diagnostic> warnings;
};

/// Checks every piece of a variant, and Black's too where they are not just White's.
[[nodiscard]] VariantLint lint_variant(const std::shared_ptr<const Rules>& rules);

/// The warnings that are shown wherever the variant is used. They leave out those about a piece
/// that it inherits from a built-in variant, about its start position (which warns when it is
/// read), and about the unused parts with which another program's format fills a game.
[[nodiscard]] std::vector<Diagnostic> warnings_on_use(const Variant& variant);

}  // namespace legwork::inline analysis
