#pragma once

#include <string>

#include "analysis/suite/suite.hpp"

namespace legwork::inline analysis {

/// The case in the shape of the suite format, without the keys that have their default.
[[nodiscard]] Setting case_tree(const Case& test);

/// The case as an item of `cases`, not indented.
[[nodiscard]] std::string case_yaml(const Case& test);

/// A whole file. A variant or source that several cases all share is written once.
[[nodiscard]] std::string suite_yaml(const Suite& suite);

/// A warning as a suite stores it: on one line, and with its file's name but not its folder.
[[nodiscard]] std::string stored_warning(Diagnostic warning);

}  // namespace legwork::inline analysis
