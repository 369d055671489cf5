#pragma once

#include <optional>

#include "analysis/diagnosis/contrast.hpp"

namespace legwork::harness {

/// A `refusal` finding, if the suspect does not take the node's position, or does not play its last
/// move. That shows in its counts, which stay those of the position before, whatever it prints.
[[nodiscard]] std::optional<reports::Finding> refusal_at(const CounterPair& counters,
                                                         const Node& node);

}  // namespace legwork::harness
