#pragma once

#include <functional>
#include <vector>

#include "analysis/diagnosis/subject.hpp"
#include "harness/runs/plan.hpp"
#include "reports/record/result.hpp"

namespace legwork::harness {

struct RunOptions {
    Budget budget;
    int threads = 1;
    bool fail_on_skip = false;  // a case that the subject cannot play fails
    bool strict = false;        // a remark fails
    /// Gets each result in the order of the trials, one call at a time, and may add to it.
    std::function<void(reports::CaseResult&)> on_result;
};

/// Runs every trial, and returns a result for each, in order. If the run is stopped, the rest are
/// marked unfinished.
[[nodiscard]] reports::RunResult run_trials(const std::vector<Trial>& trials,
                                            const SubjectFactory& make_subject,
                                            const RunOptions& options);

}  // namespace legwork::harness
