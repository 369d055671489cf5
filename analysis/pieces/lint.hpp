#pragma once

#include <functional>
#include <string>
#include <vector>

#include "legwork/variants.hpp"

/// Finds likely mistakes in definitions that load.
namespace legwork {

struct LintFinding {
    enum class Kind : std::uint8_t {
        error,
        duplicate,  // a move that a piece generates twice, under `duplicates: flag`
        accepted,   // the first such move of a piece under any other policy
        warning,
    };
    Kind kind = Kind::warning;
    Diagnostic diagnostic;
    /// For a move with several paths: its variant, and a FEN that has the move if one was found.
    std::string variant;
    std::string witness;
};

/// Checks every piece and rule of each variant that the file defines on top of the catalogue.
[[nodiscard]] std::vector<LintFinding> lint_definitions(const DefinitionFile& file,
                                                        const Catalogue& catalogue);

/// Runs the step, and adds an error for each fault that it throws. `path` is for faults with no
/// place.
void add_errors_of(const std::function<void()>& step, const std::string& path,
                   std::vector<LintFinding>& findings);

/// Returns the warnings that are shown wherever the variant is used. They leave out those about a
/// piece that it inherits from a built-in variant, about its start position (which warns when it is
/// read), and about the unused parts with which another program's format fills a definition.
[[nodiscard]] std::vector<Diagnostic> warnings_on_use(const Variant& variant);

/// Signs that a definition is not the variant that its author meant.
struct RuleWarnings {
    std::vector<Diagnostic> of_start;  // what reading the start position has dropped
    std::vector<Diagnostic> of_rules;
    std::vector<Diagnostic> of_unused_parts;  // pieces and moves that never occur in play
};

[[nodiscard]] RuleWarnings rule_warnings(const Variant& variant);

}  // namespace legwork
