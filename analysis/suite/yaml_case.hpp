#pragma once

#include "analysis/suite/suite.hpp"

namespace legwork::inline analysis {

/// Reads one item of `cases`, a map whose keys are in lower case, as far as it can be understood.
[[nodiscard]] Case case_from_tree(Setting& tree, FaultList& faults);

}  // namespace legwork::inline analysis
