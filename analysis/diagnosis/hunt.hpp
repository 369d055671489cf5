#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "analysis/diagnosis/examiner.hpp"
#include "analysis/positions/features.hpp"

namespace legwork {

struct HuntOptions {
    std::uint64_t seed = 1;
    /// The hunt ends at the first of these three limits.
    std::optional<double> seconds;
    std::optional<Count> positions;
    std::size_t most_faults = 10;
    /// The plies counted from each position. By default, each series chooses.
    std::optional<int> depth;
    /// Whether positions are built too. Otherwise all come from random games.
    bool builds_positions = true;
    bool is_reachable_only = false;
    bool strict = false;  // a remark counts as a fault
    /// These are asked once, after a first short round of the series.
    std::vector<Node> known_positions;
    std::vector<Node> known_unreachable_positions;
};

struct HuntedFault {
    reports::Finding finding;
    const Series* series = nullptr;  // that found it
};

struct HuntResult {
    Count positions = 0;               // examined
    Count skipped = 0;                 // positions that the engine could not be asked about
    std::map<Feature, Count> reached;  // for each rule, the positions in which it was at work
    Count nodes = 0;
    std::vector<HuntedFault> faults;  // one for each likely cause
};

/// Asks the series of the default run in turn, again and again, each time with a new seed. The
/// engine must be prepared for the variant. A request to stop ends the hunt with what it has found.
[[nodiscard]] HuntResult hunt(const Generator& generator, const Position& start, Counter& engine,
                              const HuntOptions& options, StopToken stop = {});

}  // namespace legwork
