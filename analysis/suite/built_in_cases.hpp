#pragma once

#include <string>
#include <vector>

#include "harness/runs/plan.hpp"
#include "variants/built_in.hpp"

namespace legwork::harness {

/// A shipped suite ends with its many small positions, one to a line, which take long to parse.
enum class SmallCases : bool { left_out, included };

/// The shipped suites, with only the cases of these built-in variants. They are in no file.
[[nodiscard]] std::vector<Suite> built_in_suites(const std::vector<std::string>& variants,
                                                 SmallCases small = SmallCases::included);

[[nodiscard]] std::vector<Trial> built_in_trials(const Catalogue& catalogue,
                                                 const std::vector<std::string>& variants,
                                                 SmallCases small = SmallCases::included);

/// For suites that are known to be sound.
[[nodiscard]] std::vector<Trial> trials_of_suites(std::vector<Suite> suites,
                                                  const Catalogue& catalogue);

}  // namespace legwork::harness
