#pragma once

#include <vector>

#include "analysis/diagnosis/subject.hpp"
#include "reports/text/table.hpp"

namespace legwork::harness {

/// Times a case on each subject, and gives each its result: `seconds` is the median, and
/// `samples` has every repeat. One that cannot play the case is left out of the turns, and a wrong
/// answer leaves the case untimed for all. A peer comes last.
[[nodiscard]] std::vector<reports::CaseResult> run_benchmark(const Trial& stated,
                                                             const std::vector<Subject*>& subjects,
                                                             const Query& query, int repeats);

/// A row for each case. With two runs of the same cases it has the first one's throughput over the
/// second one's, and a last row with the geometric mean.
[[nodiscard]] reports::Table benchmark_table(const std::vector<reports::RunResult>& runs);

}  // namespace legwork::harness
