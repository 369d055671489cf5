#pragma once

#include <string>

namespace legwork::harness {

/// Such as "0.1.0".
[[nodiscard]] std::string version();

/// Such as "Release".
[[nodiscard]] std::string build_type();

/// Such as "GNU 12.2.0".
[[nodiscard]] std::string compiler();

}  // namespace legwork::harness
