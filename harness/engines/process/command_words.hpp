#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace legwork::harness {

/// Splits a command at white space. Quotes and backslashes group words as in a shell, and no other
/// character is special; on Windows, nor is the backslash. Throws InputError for an open quote or
/// an empty command.
[[nodiscard]] std::vector<std::string> command_words(std::string_view command);

/// Returns the text from which `command_words` gives the words back.
[[nodiscard]] std::string command_text(const std::vector<std::string>& words);

/// Returns the words as they are typed to a shell, or on Windows to the command prompt.
[[nodiscard]] std::string shell_command(const std::vector<std::string>& words);

/// Returns the path of a program. A name with a slash is taken from `folder`, and a bare name is
/// looked for on the PATH. Throws InputError if there is no such program.
[[nodiscard]] std::string find_program(const std::string& name, const std::string& folder);

}  // namespace legwork::harness
