#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "analysis/counting/case_counts.hpp"
#include "harness/runs/runner.hpp"

/// Confirms what cases expect. Any function may throw Interrupted.
namespace legwork::harness {

/// A case on its way into a suite.
struct Draft {
    Case test;
    std::shared_ptr<const Variant> variant;
    int least_depth = 1;  // to which it must be counted, whatever the budget

    [[nodiscard]] PlannedCase planned() const { return {test, variant}; }
};

/// Connects to an engine, once it is known what that will be asked.
using EngineForCases = std::function<CounterFactory(const std::vector<PlannedCase>&)>;

/// Has a second opinion check the drafts of the suite at `path`: the engine, or without one the
/// reference generator. If it agrees throughout, each draft's `source` says so. If not, the
/// differences are printed and the result is false.
[[nodiscard]] bool confirm_counts(std::span<Draft> drafts, const std::string& path,
                                  const EngineForCases& engine, int threads);

}  // namespace legwork::harness
