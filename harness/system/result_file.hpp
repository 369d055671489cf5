#pragma once

#include <string>

#include "reports/record/result.hpp"

namespace legwork::harness {

/// Reads what `--json` wrote. Throws InputError.
[[nodiscard]] reports::RunResult read_result_file(const std::string& path);

}  // namespace legwork::harness
