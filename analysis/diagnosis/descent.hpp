#pragma once

#include <optional>

#include "analysis/diagnosis/contrast.hpp"

namespace legwork::harness {

/// The end of a descent. At depth 1 the moves of the position differ. Deeper, the two agree about
/// each position below when asked directly, and yet count this one differently.
struct Divergence {
    Node node;
    int depth = 1;
    Contrast contrast;
};

/// Follows differing counts down from `node`, to where they begin. Nothing if the two agree down
/// to `depth`. An engine is sent only moves that it has listed itself, if it lists any.
[[nodiscard]] std::optional<Divergence> descend(const CounterPair& counters, const Node& node,
                                                int depth);

/// The first difference among the moves on offer along the node's line. That may hold a move which
/// the engine does not know, and then nothing after it counts.
[[nodiscard]] std::optional<Divergence> divergence_on_the_way(const CounterPair& counters,
                                                              const Node& node);

struct FailureSite {
    Node node;
    int depth = 1;
    bool recurs = true;  // in a fresh process
};

/// Narrows down a count that made the suspect crash or hang, to the smallest that does so too.
[[nodiscard]] FailureSite descend_to_failure(const CounterPair& counters, const Node& node,
                                             int depth, reports::FindingKind kind);

}  // namespace legwork::harness
