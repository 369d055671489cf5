#pragma once

#include <string>

#include "harness/commands/cli/command.hpp"

namespace legwork::harness {

[[nodiscard]] std::string program_help(const CommandTable& commands);
[[nodiscard]] std::string command_help(Command& command);
/// The help of every command, in roff.
[[nodiscard]] std::string man_page(const CommandTable& commands);

}  // namespace legwork::harness
