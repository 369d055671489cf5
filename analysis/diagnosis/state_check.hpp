#pragma once

#include <optional>

#include "analysis/counting/perft_source.hpp"
#include "reports/record/result.hpp"

/// Checks how an engine makes moves, by the FEN and the hash key that it prints. Each is set
/// against what the same engine prints when it is given legwork's FEN of the position.
namespace legwork::harness {

/// For the position after the node's moves. May throw as `PerftSource::perft` does.
[[nodiscard]] std::optional<reports::Finding> state_fault_at(const Generator& generator,
                                                             PerftSource& engine, const Node& node);

/// The same after a few of the node's moves, each of another sort.
[[nodiscard]] std::optional<reports::Finding> state_fault_below(const Generator& generator,
                                                                PerftSource& engine,
                                                                const Node& node);

}  // namespace legwork::harness
