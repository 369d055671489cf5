#pragma once

#include "harness/cli/command.hpp"

namespace legwork::harness {

/// Every subcommand, in the order of `legwork --help`.
[[nodiscard]] CommandTable all_commands();

// Each is defined in the file of its name.

}  // namespace legwork::harness
