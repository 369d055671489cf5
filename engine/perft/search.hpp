#pragma once

#include <vector>

#include "engine/perft/position_key.hpp"
#include "engine/referee/counter.hpp"
#include "legwork/perft.hpp"

namespace legwork {

/// Perft on one thread.
class Search {
public:
    Search(const Generator& generator, const PerftOptions& options);

    /// Leaves the position as it was, unless it throws.
    [[nodiscard]] Count count(Position& position, int depth);

private:
    struct Child {
        PositionKey placement;
        PositionKey key;
    };
    struct Level {
        MoveList moves;
        std::vector<Child> children;
    };

    /// What is left of the tree at this depth is counted in one go.
    [[nodiscard]] int hashless_depth() const { return lanes_ != nullptr ? most_plies_in_lanes : 2; }
    [[nodiscard]] Count count_plainly(Position& position, int depth);
    [[nodiscard]] Count count_with_hash(Position& position, int depth,
                                        const PositionKey& placement);
    [[nodiscard]] MoveList& list_moves(Position& position, int depth);

    const Referee& referee_;
    const MoveCounter& counter_;
    const PerftOptions& options_;
    std::shared_ptr<PlyCounter> lanes_;
    std::vector<Level> levels_;  // by depth
};

inline void throw_if_stopped(const PerftOptions& options) {
    if (options.stop != nullptr && options.stop->load(std::memory_order_relaxed))
        throw Interrupted();
}

}  // namespace legwork
