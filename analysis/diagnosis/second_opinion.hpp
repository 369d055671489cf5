#pragma once

#include <vector>

#include "analysis/diagnosis/engine_checks.hpp"

namespace legwork::inline analysis {

/// Explains why legwork's own count is not the expected one, by counting in other ways: with
/// another policy on duplicates, and with both generators.
class SecondOpinion {
public:
    explicit SecondOpinion(StopToken stop) : stop_(stop) {}

    /// Adds notes to the last of `findings`, which states the mismatch, or a finding after it.
    void explain(const PlannedCase& planned, const Mismatch& mismatch,
                 std::vector<reports::Finding>& findings);

private:
    [[nodiscard]] int affordable_depth(Counter& fast, const Node& node, int wanted);

    StopToken stop_;
    Count nodes_rechecked_ = 0;
};

}  // namespace legwork::inline analysis
