#pragma once

#include <string>
#include <vector>

#include "analysis/suite/suite.hpp"

namespace legwork::inline analysis {

/// Reads a suite in any format, told by its content. Faults go to `faults`, and what could be
/// understood is returned, so that it can be checked too. `text` is as `decode_text` leaves it.
[[nodiscard]] Suite parse_suite(const std::string& text, const std::string& path,
                                FaultList& faults);

/// The files that command-line paths stand for: a folder gives its suites, sorted by name.
/// A note is added for each file of a folder that is left out.
[[nodiscard]] std::vector<std::string> suite_files(const std::vector<std::string>& paths,
                                                   std::vector<Diagnostic>& notes);

}  // namespace legwork::inline analysis
