#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "analysis/diagnosis/subject.hpp"
#include "harness/runs/plan.hpp"

/// Works out what cases should expect. Any function may throw Interrupted.
namespace legwork::harness {

/// A case on its way into a suite.
struct Draft {
    Case test;
    std::shared_ptr<const Variant> variant;
    int least_depth = 1;  // to which it must be counted, whatever the budget

    /// Valid while the draft stays where it is.
    [[nodiscard]] Trial trial() const { return {nullptr, &test, variant}; }
};

/// Gives it a count at each depth from 1 that the budget allows, which must limit the depth. Its
/// nodes do not limit the first two plies, since only the second shows what a move has done.
void fill_counts(Draft& draft, const Budget& budget, int threads);

/// Whether something that it expects within the budget is no longer so.
[[nodiscard]] bool is_stale(const Draft& draft, const Budget& budget, int threads);

/// Brings all its counts and move lists up to date, and returns a line for each change.
std::vector<std::string> recount(Draft& draft, int threads);

/// Connects to an engine, once it is known what that will be asked.
using EngineForTrials = std::function<SubjectFactory(const std::vector<Trial>&)>;

/// Has a second opinion check the drafts of the suite at `path`: the engine, or without one the
/// reference generator. If it agrees throughout, each draft's `source` says so. If not, the
/// differences are printed and the result is false.
[[nodiscard]] bool confirm_counts(std::span<Draft> drafts, const std::string& path,
                                  const EngineForTrials& engine, int threads);

}  // namespace legwork::harness
