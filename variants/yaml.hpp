#pragma once

#include <string>
#include <string_view>

#include "legwork/setting.hpp"

namespace legwork {

/// Reads one YAML (or JSON) document. Scalars stay text, so `n`, `y` and huge numbers are safe.
/// Aliases and merge keys are expanded. A repeated key goes to `faults`, and its first value is
/// kept; bad syntax, or input past a limit, throws InputError.
[[nodiscard]] Setting parse_yaml(std::string_view text, const std::string& file, FaultList& faults);

/// Does the same, but throws for any fault.
[[nodiscard]] Setting parse_yaml(std::string_view text, const std::string& file);

/// Refuses a map whose `format` is newer than `newest`. `kind` says what file it is: "suite".
void check_format_number(const Setting& tree, const std::string& kind, int newest);

/// Returns the digits of a whole number in any of YAML's spellings: `20.0`, `2e1`, `+20`, `0x14`.
/// To a JSON Schema these are all integers. Any other text is returned as it is, and so is
/// `20.000`, which may mean thousands.
[[nodiscard]] std::string in_plain_digits(const std::string& text);

}  // namespace legwork
