#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "analysis/diagnosis/descent.hpp"
#include "analysis/positions/features.hpp"

namespace legwork {

struct HuntQuestion {
    Node node;
    int depth = 1;
    bool is_unreachable = false;  // the position cannot arise in play
};

struct HuntOptions {
    std::uint64_t seed = 1;
    /// The hunt ends at the first of these three limits.
    std::optional<double> seconds;
    std::optional<Count> positions;
    std::size_t most_faults = 10;
    /// The plies counted from each position. By default, as many as are cheap there.
    std::optional<int> depth;
    /// Whether small positions are built too, which need not follow from the start position.
    bool builds_positions = true;
    bool is_reachable_only = false;
    bool strict = false;                        // a remark counts as a fault
    std::vector<HuntQuestion> known_positions;  // tried before any position is built
};

/// A shrunken fault. The finding's line of moves starts at `fen`.
struct HuntedFault {
    std::string fen;
    reports::Finding finding;
    int depth = 1;                // at which the fault shows, after that line
    bool is_unreachable = false;  // it was found in a position that cannot arise in play
};

struct HuntResult {
    Count positions = 0;               // examined
    Count skipped = 0;                 // positions that the engine could not be asked about
    std::map<Feature, Count> reached;  // for each rule, the positions in which it was at work
    Count nodes = 0;
    std::vector<HuntedFault> faults;  // one for each likely cause
};

/// Compares the two counters in the positions of random games, and in small positions in which
/// rules meet. A request to stop ends the hunt early, with what it has found.
[[nodiscard]] HuntResult hunt(const ReferenceAndEngine& counters, const Position& start,
                              const HuntOptions& options);

}  // namespace legwork
