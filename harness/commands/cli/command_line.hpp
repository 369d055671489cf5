#pragma once

#include "harness/commands/cli/command.hpp"

namespace legwork::harness {

/// Parses the arguments, runs the command that they name, and reports whatever it throws.
[[nodiscard]] ExitStatus run_command_line(const CommandTable& commands, int argc,
                                          const char* const* argv);

}  // namespace legwork::harness
