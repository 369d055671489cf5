#pragma once

#include "engine/mechanisms/parts/indirect_captors.hpp"

namespace legwork {

/// Completes the moves of a batch: adds the leaps, lists each capture once for each set of victims,
/// and takes away the lanes in which a move leaves a royal piece open to an indirect capture.
/// Returns the lanes in which a move has more victims than a `Move` holds.
[[nodiscard]] Lanes capture_indirectly_in_lanes(const IndirectCaptors& captors,
                                                std::span<const Mechanism* const> restraints,
                                                const LanePositions& positions,
                                                std::vector<LaneMove>& moves);

}  // namespace legwork
