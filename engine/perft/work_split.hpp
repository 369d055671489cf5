#pragma once

#include <vector>

#include "legwork/perft.hpp"

namespace legwork {

/// A subtree that one thread counts: the position after `line`, to the depth that is left.
struct Task {
    std::size_t root_move = 0;  // the index of the line's first move
    MoveList line;
};

/// Cuts a perft into enough subtrees to keep the threads busy to the end. It goes ply by ply, as
/// deep as that takes, so a position with few moves feeds as many threads as any other.
[[nodiscard]] std::vector<Task> split_work(const Generator& generator, const Position& root,
                                           const MoveList& root_moves, int depth, int threads);

inline void throw_if_stopped(const PerftOptions& options) {
    if (options.stop != nullptr && options.stop->load(std::memory_order_relaxed))
        throw Interrupted();
}

}  // namespace legwork
