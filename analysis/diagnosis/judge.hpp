#pragma once

#include "harness/runs/runner.hpp"

namespace legwork::harness {

/// Puts one case to a subject and judges its answers. Whatever goes wrong is in the result.
/// `threads` is for each count.
[[nodiscard]] reports::CaseResult judge_trial(const Trial& trial, Subject& subject,
                                              const RunOptions& options, int threads);

}  // namespace legwork::harness
