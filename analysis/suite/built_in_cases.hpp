#pragma once

#include <string>
#include <vector>

#include "analysis/suite/planned_case.hpp"
#include "variants/built_in.hpp"

namespace legwork {

/// `first_few` keeps only each variant's first few cases in a suite, among them its start position.
/// The many small positions come later, and take long to parse.
enum class WhichCases : bool { first_few, all };

/// Reads the cases of these variants from the text of a suite. Throws InputError.
[[nodiscard]] Suite cases_of_variants(const SuiteExcerpt& file,
                                      const std::vector<std::string>& variants,
                                      WhichCases which = WhichCases::all);

/// Returns the shipped suites, with only the cases of these built-in variants, and with no paths.
[[nodiscard]] std::vector<Suite> built_in_suites(const std::vector<std::string>& variants,
                                                 WhichCases which = WhichCases::all);

[[nodiscard]] std::vector<PlannedCase> built_in_cases(const Catalogue& catalogue,
                                                      const std::vector<std::string>& variants,
                                                      WhichCases which = WhichCases::all);

/// Plans suites that are known to have no faults.
[[nodiscard]] std::vector<PlannedCase> cases_of_suites(std::vector<Suite> suites,
                                                       const Catalogue& catalogue);

}  // namespace legwork
