#pragma once

#include <optional>
#include <string>
#include <vector>

#include "legwork/setting.hpp"
#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

/// The newest `format` of a file of accepted differences that this version reads.
inline constexpr int acceptance_format = 1;

/// A difference that the user intends. It covers the changes that agree with all that it states.
struct Acceptance {
    std::string suite;
    std::string name;
    std::string variant;
    std::optional<reports::ChangeKind> change;
    reports::CountsByDepth counts;  // the new version's
    std::string reason;
    SourceLocation where;
};

/// Throws InputError with all the file's faults.
[[nodiscard]] std::vector<Acceptance> read_acceptances(const std::string& path);

/// Gives each covered change its reason, and warns of entries that cover none. A crash, a time-out
/// or an unfinished case is no change of rules, and is never accepted.
void apply_acceptances(const std::vector<Acceptance>& acceptances, reports::Comparison& comparison);

}  // namespace legwork::harness
