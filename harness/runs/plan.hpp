#pragma once

#include <string>
#include <vector>

#include "analysis/suite/planned_case.hpp"

/// Turns files into cases that are ready to run, and prints the warnings and notes about them.
namespace legwork::harness {

/// Prints what the file's reader and `lint` say about a user's definition. No warning is printed
/// twice in one process, however many cases or derived variants share it.
void print_warnings_about(const Variant& variant);

/// Throws InputError if the rules cannot hold the case's position. Warns of what the FEN's reader
/// had to drop, and of the variant's definition.
void check_position(const PlannedCase& planned);

/// Returns `variant` or, if that is empty, the default variant, with a note that says so.
[[nodiscard]] std::string variant_or_default(const std::string& variant,
                                             const SourceLocation& where = {});

/// Reads the suites at `paths` (files or folders) and checks their variants and positions.
/// `variant` is for cases that name none, and may be empty. `chess960` turns that on in every case.
/// Throws InputError with the faults of all files.
[[nodiscard]] std::vector<PlannedCase> load_cases(const std::vector<std::string>& paths,
                                                  const Catalogue& catalogue,
                                                  const std::string& variant,
                                                  bool chess960 = false);

/// Whether planning prints the warnings about a suite's own definitions. `lint` lists them itself.
enum class OwnWarnings : bool { printed, left_out };

/// Plans one suite that is already read, and adds its faults to `faults`.
[[nodiscard]] std::vector<PlannedCase> plan_cases(Suite suite, const Catalogue& catalogue,
                                                  const std::string& variant, FaultList& faults,
                                                  OwnWarnings own_warnings = OwnWarnings::printed);

}  // namespace legwork::harness
