#pragma once

#include <string>
#include <vector>

#include "reports/record/result.hpp"

namespace legwork::harness {

/// Gives each finding that has a case the command that runs that case alone, unless
/// the command would be too long to read. `flags` name the engine, and the files to load.
void add_repeat_commands(std::vector<reports::Finding>& findings,
                         const std::vector<std::string>& flags);

/// Returns `--load` for each of the files, followed by the engine's flags.
[[nodiscard]] std::vector<std::string> repeat_flags(
    const std::vector<std::string>& definition_files, const std::vector<std::string>& engine_flags);

}  // namespace legwork::harness
