#pragma once

#include <cstdio>
#include <string_view>
#include <vector>

#include "legwork/input_error.hpp"

namespace legwork::harness {

/// Results: to standard output, as they are, and at once.
void print(std::string_view text);
/// Progress: the same to standard error.
void print_aside(std::string_view text);

/// One line on standard error, with any control characters made visible.
void print_error(const Diagnostic& fault);
void print_warning(const Diagnostic& warning);
void print_note(const Diagnostic& note);

/// All that `print_warning` has printed, for a command that stores them with its result.
[[nodiscard]] std::vector<Diagnostic> printed_warnings();

/// Throws InputError if some output was lost, as on a full disk.
void finish_output();

/// Whether the stream is a terminal on which a line can be redrawn.
[[nodiscard]] bool is_terminal(std::FILE* stream);
/// Whether it is such a terminal, and NO_COLOR does not object.
[[nodiscard]] bool wants_colour(std::FILE* stream);

}  // namespace legwork::harness
