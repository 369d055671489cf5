#pragma once

#include <string>

#include "reports/record/result.hpp"

namespace legwork::reports {

/// One finding, as whole paragraphs.
[[nodiscard]] std::string markdown_finding(const Finding& finding);

}  // namespace legwork::reports
