#pragma once

#include <string>

#include "reports/record/result.hpp"

namespace legwork::reports {

/// Workflow commands that make GitHub Actions mark the line of each failing case. They act when
/// they are printed to standard output.
[[nodiscard]] std::string github_annotations(const RunResult& run);

}  // namespace legwork::reports
