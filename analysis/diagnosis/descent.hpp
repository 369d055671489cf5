#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analysis/counting/counter.hpp"
#include "analysis/counting/divide_diff.hpp"
#include "analysis/counting/stop_token.hpp"

/// Follows a wrong count down the tree, as a person does with divide. Unless a function says
/// otherwise, it throws NoCount if a counter gives no count.
namespace legwork {

class BugNamer;

/// Values of `Finding::fault`.
using Faults = std::set<std::string>;

/// Two counters of one variant. The reference is taken to be right. It is legwork's generator, or
/// in `compare` the other version of the engine.
struct ReferenceAndEngine {
    Generator generator;  // finds the way through the tree, and gives the reasons
    Counter& reference;
    Counter& engine;
    StopToken stop;
    Count likely_nodes = 0;     // of the largest count that will be asked for
    BugNamer* namer = nullptr;  // null if bugs are not to be named
    std::string reference_name = "legwork";
    std::string engine_name = "the engine";

    [[nodiscard]] bool can_hold(const Position& position) const {
        return reference.can_hold(position) && engine.can_hold(position);
    }
    /// Asks both for a divide, and compares the answers.
    [[nodiscard]] DivideDiff diff_at(const Node& node, int depth) const;
    /// Compares answers that they have given for the node.
    [[nodiscard]] DivideDiff diff(const Node& node, int depth, const Divide& expected,
                                  const Divide& actual) const;
    /// Returns the position as a FEN alone gives it, if both counters can hold that.
    [[nodiscard]] std::optional<Node> node_from_fen(const Position& position) const;
};

/// The end of a descent. At depth 1, the moves of the position differ. At a greater depth, the two
/// agree about each position below when they are asked directly, and yet count this one
/// differently.
struct Divergence {
    Node node;
    int depth = 1;
    DivideDiff diff;
};

/// Follows differing counts down from `node` to where they begin. Returns nothing if the two agree
/// down to `depth`. An engine that lists its moves is sent only moves that it has listed.
[[nodiscard]] std::optional<Divergence> descend(const ReferenceAndEngine& counters,
                                                const Node& node, int depth);

/// Returns the first position along the node's line whose moves differ. The line may hold a move
/// that the engine does not know, and then no count after that move means anything.
[[nodiscard]] std::optional<Divergence> divergence_on_the_way(const ReferenceAndEngine& counters,
                                                              const Node& node);

/// Returns the smallest divergence that shows the same fault at the same depth: with the fewest
/// moves, none if a FEN alone will do, and no piece that can go. The fault is `move`, or without a
/// move that the count is too high or too low. Throws no NoCount.
[[nodiscard]] Divergence shrink(const ReferenceAndEngine& counters, Divergence divergence,
                                const std::optional<WrongMove>& move);

struct FailureSite {
    Node node;
    int depth = 1;
    bool recurs = true;  // in a fresh process
};

/// Narrows a count that made the engine crash or hang down to the smallest count that does so too.
/// Throws no NoCount.
[[nodiscard]] FailureSite descend_to_failure(const ReferenceAndEngine& counters, const Node& node,
                                             int depth, const EngineFailure& failure);

/// Returns the smallest node that fails in the same way at the site's depth. Throws no NoCount.
[[nodiscard]] Node shrink_failure(const ReferenceAndEngine& counters, const FailureSite& site,
                                  const EngineFailure& failure);

// Works out the moves of an engine that prints only totals. Most such engines ignore a move that
// is not on their list, and so count the position before it. The others give themselves away in
// their deeper totals, which are off by just what they count below the wrong moves.

/// Returns whether the counter counts the same after it is sent the move as before.
[[nodiscard]] bool ignores_move(Counter& counter, const Node& node, const Move& move);

/// Returns the moves that explain differing totals at depth 1, or none unless they do so exactly.
[[nodiscard]] std::vector<WrongMove> infer_move_differences(const ReferenceAndEngine& counters,
                                                            const Node& node,
                                                            const DivideDiff& diff);

}  // namespace legwork
