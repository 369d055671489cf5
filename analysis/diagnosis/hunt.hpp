#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "analysis/diagnosis/contrast.hpp"
#include "analysis/diagnosis/small_questions.hpp"
#include "analysis/positions/features.hpp"

namespace legwork::harness {

struct HuntOptions {
    std::uint64_t seed = 1;
    /// The hunt ends at the first of these limits.
    std::optional<double> seconds;
    std::optional<Count> positions;
    std::size_t most_faults = 10;
    /// Counted from each position. By default the deepest that is cheap there.
    std::optional<int> depth;
    /// Whether it also builds small positions. Those are of the variant, and not of its start.
    bool builds_positions = true;
    bool is_reachable_only = false;
    bool strict = false;                        // a remark is a fault
    std::vector<HuntQuestion> known_positions;  // tried before those that it builds
};

/// A shrunken fault. The finding's path starts at `fen`.
struct HuntedFault {
    std::string fen;
    reports::Finding finding;
    int depth = 1;                // at which it shows, after that path
    bool is_unreachable = false;  // it was found in a position that cannot arise in play
};

struct HuntResult {
    Count positions = 0;               // examined
    Count skipped = 0;                 // those that the engine could not be asked about
    std::map<Feature, Count> reached;  // the examined positions in which each rule was at work
    Count nodes = 0;
    std::vector<HuntedFault> faults;  // one of each kind
};

/// Compares the two on the positions of steered random games, and on small ones in which rules
/// meet. A stop request ends it early, with what it has found.
[[nodiscard]] HuntResult hunt(const CounterPair& counters, const Position& start,
                              const HuntOptions& options);

}  // namespace legwork::harness
