#pragma once

#include <set>
#include <string>
#include <vector>

#include "reports/record/result.hpp"

/// One fault of an engine fails many cases. Reports describe the fault once, and list the cases.
namespace legwork::reports {

/// Remembers the faults that have been shown, while the cases of a run go by in order.
class FaultsTold {
public:
    /// Returns whether the case needs attention, for some reason that no earlier case has shown.
    [[nodiscard]] bool is_news(const CaseResult& result);

private:
    std::set<std::string> faults_;
};

/// Returns the first case of each distinct remark, up to a limit. The pointers are into the run.
[[nodiscard]] std::vector<const CaseResult*> remarks_to_tell(const RunResult& run);

/// The pointers are into the run.
struct SharedFault {
    const Finding* finding = nullptr;  // the first that shows it
    std::vector<const CaseResult*> cases;
};

/// Returns the faults that show in more than one case, in the order in which they first do.
[[nodiscard]] std::vector<SharedFault> shared_faults(const RunResult& run);

/// Returns the cases that show a new fault. A shared fault gets a note that lists its other cases.
[[nodiscard]] std::vector<CaseResult> cases_to_tell(const RunResult& run);

}  // namespace legwork::reports
