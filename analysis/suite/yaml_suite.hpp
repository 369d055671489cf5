#pragma once

#include <string>
#include <vector>

#include "analysis/suite/suite.hpp"

namespace legwork::inline analysis {

/// Reads a tree in the shape of the suite format. Faults go to `faults`; a faulty case is still
/// returned, so that its variant and position get checked too. It may have no cases.
[[nodiscard]] Suite suite_from_tree(Setting tree, const std::string& path, FaultList& faults);

}  // namespace legwork::inline analysis
