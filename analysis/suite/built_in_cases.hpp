#pragma once

#include <string>
#include <vector>

#include "analysis/suite/planned_case.hpp"
#include "variants/built_in.hpp"

namespace legwork::inline analysis {

/// A shipped suite ends with its many small positions, one to a line, which take long to parse.
enum class SmallCases : bool { left_out, included };

/// The shipped suites, with only the cases of these built-in variants. They are in no file.
[[nodiscard]] std::vector<Suite> built_in_suites(const std::vector<std::string>& variants,
                                                 SmallCases small = SmallCases::included);

[[nodiscard]] std::vector<PlannedCase> built_in_cases(const Catalogue& catalogue,
                                                      const std::vector<std::string>& variants,
                                                      SmallCases small = SmallCases::included);

/// For suites that are known to be sound.
[[nodiscard]] std::vector<PlannedCase> cases_of_suites(std::vector<Suite> suites,
                                                       const Catalogue& catalogue);

}  // namespace legwork::inline analysis
