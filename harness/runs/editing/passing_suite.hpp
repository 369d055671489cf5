#pragma once

#include <span>

#include "harness/runs/plan.hpp"

namespace legwork::harness {

/// Runs the cases on legwork's own generator, within the budget. Throws InputError with a fault
/// for each that fails, or Interrupted.
void require_passing(std::span<const PlannedCase> cases, const Budget& budget, int threads);

}  // namespace legwork::harness
