#pragma once

#include <optional>
#include <string>

#include "analysis/diagnosis/contrast.hpp"

namespace legwork::harness {

/// If known conventions give exactly the suspect's answer to that question, a note that says so,
/// with the line that adopts them.
[[nodiscard]] std::optional<std::string> convention_note(const CounterPair& counters,
                                                         const Node& node, int depth);

}  // namespace legwork::harness
