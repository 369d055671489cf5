#pragma once

#include <string>
#include <vector>

#include "reports/record/result.hpp"

namespace legwork::reports {

/// The sum of some cases.
struct Totals {
    std::size_t passed = 0;
    std::size_t failed = 0;
    std::size_t skipped = 0;
    std::size_t errors = 0;
    std::size_t remarks = 0;
    std::size_t unfinished = 0;  // these are among the errors
    Count nodes = 0;             // stays at the largest count rather than wrap round
    double seconds = 0;

    void add(const CaseResult& result);
    [[nodiscard]] std::size_t cases() const { return passed + failed + skipped + errors + remarks; }
    /// Whether some case was checked, and has no fault.
    [[nodiscard]] bool has_good_case() const { return passed + remarks != 0; }
    [[nodiscard]] bool all_well() const { return failed + errors == 0; }
};

struct SuiteTotals {
    std::string name;
    Totals totals;
    std::vector<const CaseResult*> cases;  // point into the run
};

[[nodiscard]] Totals totals_of(const RunResult& run);
/// In the order in which the suites first appear.
[[nodiscard]] std::vector<SuiteTotals> totals_by_suite(const RunResult& run);

/// 0 where no time was measured.
[[nodiscard]] double nodes_per_second(Count nodes, double seconds);

/// Whether the case failed or could not be judged, other than by being left unfinished.
[[nodiscard]] bool needs_attention(const CaseResult& result);

}  // namespace legwork::reports
