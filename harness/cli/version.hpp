#pragma once

#include <string>

namespace legwork::harness {

/// Such as "0.1.0".
[[nodiscard]] std::string version();

}  // namespace legwork::harness
