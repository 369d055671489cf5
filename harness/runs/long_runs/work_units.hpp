#pragma once

#include <optional>
#include <string>
#include <vector>

#include "legwork/perft.hpp"

namespace legwork::harness {

/// A distinct position some plies below the root.
struct WorkUnit {
    struct Share {
        std::size_t root_move;
        Count lines;  // the move sequences that start with that move and end here
    };

    std::string fen;
    std::vector<Share> shares;
};

/// A count, cut into parts that can be counted anywhere and in any order.
struct WorkSplit {
    int plies = 1;                 // from the root to each unit
    std::vector<MoveCount> moves;  // of the root, with no nodes yet
    std::vector<WorkUnit> units;   // shuffled, so that those done so far are a fair sample

    /// Returns the nodes below each root move, given the nodes below each unit.
    [[nodiscard]] std::vector<MoveCount> divide(const std::vector<Count>& unit_nodes) const;
};

/// Splits a count of at least one ply, at `plies` if that is given. Otherwise the split has
/// some thousands of units, and more for a very deep count. May throw Interrupted.
[[nodiscard]] WorkSplit split_work(const Generator& generator, const Position& root, int depth,
                                   std::optional<int> plies = std::nullopt);

}  // namespace legwork::harness
