#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analysis/suite/planned_case.hpp"

/// Checks the variants and positions of a suite that has been read.
namespace legwork {

using Warn = std::function<void(const Diagnostic&)>;

/// Throws InputError if the rules cannot hold the case's position or moves. Warns of what the FEN's
/// reader had to drop.
void check_fen_and_moves(const PlannedCase& planned, const Warn& warn);

struct PlanListener {
    Warn warn;
    std::function<void(const Variant&)> on_variant;  // is called for each case
};

/// Returns the cases that are ready to run, and adds the faults of the others to `faults`.
/// `fallback` is the variant of cases that name none.
[[nodiscard]] std::vector<PlannedCase> plan_suite(Suite unshared, const Catalogue& catalogue,
                                                  const std::string& fallback, FaultList& faults,
                                                  const PlanListener& listener);

}  // namespace legwork
