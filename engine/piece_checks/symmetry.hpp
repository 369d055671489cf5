#pragma once

#include <span>
#include <vector>

#include "legwork/leg.hpp"

namespace legwork {

struct LonePath {
    int term = 0;
    Offset leap;  // its shortest move
};

/// The paths whose left-right mirror images the piece cannot make. None if the piece is lopsided
/// by design, which is taken to be so unless it has two mirrored paths for each lone one.
[[nodiscard]] std::vector<LonePath> lone_paths(const Board& board, Colour colour,
                                               std::span<const Leg> legs);

}  // namespace legwork
