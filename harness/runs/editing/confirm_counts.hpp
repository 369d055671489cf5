#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "analysis/suite/suite_editor.hpp"
#include "harness/runs/runner.hpp"

/// Checks the counts of cases before they are stored or relied on. Both may throw Interrupted.
namespace legwork::harness {

/// Connects to an engine, once it is known which cases the engine will be asked.
using EngineForCases = std::function<CounterFactory(const std::vector<PlannedCase>&)>;

/// Has the engine, or without one the reference generator, check the drafts of the suite at `path`.
/// If all counts agree, each draft's `source` says so. If not, prints the differences and returns
/// false.
[[nodiscard]] bool confirm_counts(std::span<Draft> drafts, const std::string& path,
                                  const EngineForCases& engine, int threads);

/// Runs the cases on legwork's own generator. Throws InputError with a fault for each that fails.
void require_passing(std::span<const PlannedCase> cases, const Budget& budget, int threads);

}  // namespace legwork::harness
