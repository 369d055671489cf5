#pragma once

#include <optional>
#include <string>

#include "reports/comparison/comparison.hpp"

namespace legwork::harness {

/// Whether the case fails by a crash, a time-out or nonsense, which leave its counts unknown.
[[nodiscard]] bool is_breakdown(const reports::CaseResult& result);

/// What the old result checked and the new one does not, in words; empty if there is nothing.
[[nodiscard]] std::string lost_check(const reports::CaseResult& before,
                                     const reports::CaseResult& after);

/// Nothing if the case is as it was. One of the two may be null. The change has the findings of
/// the version that is at fault.
[[nodiscard]] std::optional<reports::CaseChange> change_between(const reports::CaseResult* before,
                                                                const reports::CaseResult* after);

}  // namespace legwork::harness
