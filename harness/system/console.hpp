#pragma once

#include <cstdio>
#include <string_view>
#include <vector>

#include "legwork/input_error.hpp"

namespace legwork::harness {

/// Prints results to standard output, unchanged and unbuffered.
void print(std::string_view text);
/// Prints progress in the same way, to standard error.
void print_aside(std::string_view text);

/// Draws a line on standard error, which must be a terminal, in place of the line drawn before. Any
/// other output erases the line.
void draw_status(std::string_view line);
void erase_status();

/// These print one line on standard error, with any control characters made visible.
void print_error(const Diagnostic& fault);
void print_warning(const Diagnostic& warning);
void print_note(const Diagnostic& note);

/// Returns every warning printed so far, for a command that stores them with its result.
[[nodiscard]] std::vector<Diagnostic> printed_warnings();

/// Throws InputError if some output was lost, as on a full disk.
void finish_output();

/// Returns whether the stream is a terminal on which a line can be redrawn.
[[nodiscard]] bool is_terminal(std::FILE* stream);
/// Returns whether the stream is such a terminal, and NO_COLOR is not set.
[[nodiscard]] bool wants_colour(std::FILE* stream);

}  // namespace legwork::harness
