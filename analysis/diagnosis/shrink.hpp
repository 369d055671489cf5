#pragma once

#include <optional>

#include "analysis/diagnosis/descent.hpp"

namespace legwork::harness {

/// The smallest divergence that shows the same fault at the same depth: the fewest of the last
/// moves, none if the FEN alone will do, and no piece that can go. The fault is `move`, or without
/// one that the count is too high or too low.
[[nodiscard]] Divergence shrink(const CounterPair& counters, const Divergence& divergence,
                                const std::optional<MoveDifference>& move);

/// Without moves: the position as its FEN gives it. Nothing if one of the two cannot hold it.
[[nodiscard]] std::optional<Node> node_from_fen(const CounterPair& counters,
                                                const Position& position);

}  // namespace legwork::harness
