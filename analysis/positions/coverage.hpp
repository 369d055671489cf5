#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "analysis/positions/topics.hpp"
#include "analysis/suite/planned_case.hpp"

namespace legwork::inline analysis {

inline constexpr int default_cover_seed = 1;

/// For each variant of one suite's cases, a line with the pieces and rules that no case exercises.
/// Its rules are those that seeded play meets, so none is asked for that cannot occur.
[[nodiscard]] std::vector<Diagnostic> coverage_gaps(std::span<const PlannedCase> cases);

/// Which of `wanted` the cases, all of one variant, do not exercise within their depths. Large
/// trees are searched ply by ply up to a limit, so a topic that lies only deep in one is missed.
[[nodiscard]] Topics not_exercised(std::span<const PlannedCase> cases, Topics wanted);

struct CoveringPosition {
    std::string fen;
    std::vector<std::string> topics;  // those it was chosen for, the rarest first
};

struct Cover {
    std::vector<CoveringPosition> positions;
    Topics out_of_reach;  // pieces that never moved in the games played
};

/// A few positions from seeded games whose own moves exercise every topic that the games met,
/// apart from those that the positions of `existing` do.
[[nodiscard]] Cover choose_cover(const Generator& generator, const Position& start,
                                 std::span<const PlannedCase> existing, std::uint64_t seed);

}  // namespace legwork::inline analysis
