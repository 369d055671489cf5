#pragma once

#include <vector>

#include "analysis/diagnosis/subject.hpp"
#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

/// An engine, and its results for the trials.
struct TestedEngine {
    SubjectFactory start;
    const reports::RunResult& run;
};

/// Sets the comparison's throughput, by timing the two in turns on the cases that both have passed
/// alike. A case that goes wrong meanwhile becomes a change. Throws Interrupted.
void time_engines(reports::Comparison& comparison, const std::vector<Trial>& trials,
                  const TestedEngine& old_engine, const TestedEngine& new_engine, int repeats);

}  // namespace legwork::harness
