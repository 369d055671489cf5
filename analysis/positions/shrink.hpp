#pragma once

#include <functional>

#include "legwork/generator.hpp"

namespace legwork {

/// Says whether a smaller position still shows what is being looked at.
using StillShows = std::function<bool(const Position&)>;

/// Makes a position as plain as `still_shows` allows: it resets the clocks, drops castling rights,
/// and takes pieces from the hands and the board one at a time, all but the royal ones. The result
/// is the last position that `still_shows` accepted, or else `position`. Only sound positions are
/// offered, as their FENs give them, and none in which a king can be taken.
[[nodiscard]] Position shrink_position(const Generator& generator, Position position,
                                       const StillShows& still_shows);

/// Returns whether the side that has just moved is in check. Engines may do anything with that.
[[nodiscard]] bool king_can_be_taken(const Generator& generator, Position position);

}  // namespace legwork
