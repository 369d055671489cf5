#pragma once

#include <functional>

#include "analysis/suite/node.hpp"

namespace legwork {

/// Says whether a smaller position still shows what is being looked at.
using StillShows = std::function<bool(const Position&)>;

/// Makes a position as plain as `still_shows` allows: it resets the clocks, drops castling rights,
/// and takes pieces from the hands and the board one at a time, all but the royal ones. The result
/// is the last position that `still_shows` accepted, or else `position`. Only sound positions are
/// offered, as their FENs give them, and none in which a king can be taken.
[[nodiscard]] Position shrink_position(const Generator& generator, Position position,
                                       const StillShows& still_shows);

/// Makes a node as small as `still_shows` allows. It keeps the fewest of the last moves, none if a
/// FEN alone will do, then leaves out moves in between, and then shrinks the root.
[[nodiscard]] Node shrink_node(const Generator& generator, Node node,
                               const std::function<bool(const Node&)>& still_shows);

/// Returns the least number up to `most` for which `holds`, which is taken to hold for `most` and
/// is not asked about that. The first few numbers are tried in turn, and the rest by bisection.
[[nodiscard]] std::size_t least_that(std::size_t most,
                                     const std::function<bool(std::size_t)>& holds);

/// Returns whether the side that has just moved is in check. Engines may do anything with that.
[[nodiscard]] bool king_can_be_taken(const Generator& generator, Position position);

}  // namespace legwork
