#pragma once

#include <string>
#include <vector>

#include "analysis/suite/suite.hpp"
#include "reports/record/result.hpp"

namespace legwork::harness {

/// Returns `--load` for each of the files, followed by the engine's flags.
[[nodiscard]] std::vector<std::string> repeat_flags(
    const std::vector<std::string>& definition_files, const std::vector<std::string>& engine_flags);

/// Returns the command that puts a finding's case alone to an engine, or "" if that would be too
/// long to read.
[[nodiscard]] std::string repeat_command(const Case& test, const std::vector<std::string>& flags);

/// Gives that command to each finding that has a case.
void add_repeat_commands(std::vector<reports::Finding>& findings,
                         const std::vector<std::string>& flags);

}  // namespace legwork::harness
