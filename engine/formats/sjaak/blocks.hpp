#pragma once

#include <vector>

#include "engine/formats/sjaak/moves.hpp"
#include "legwork/square_set.hpp"

namespace legwork::sjaak {

/// Some ways, and the squares from which a piece has them.
struct WaysFrom {
    Ways ways;
    SquareSet from;
};

/// What a `Block` zone leaves of the ways. SjaakII takes the zone's squares for occupied, so a way
/// may end on one, but not pass it. Throws InputError for a hop or a double leap.
[[nodiscard]] std::vector<WaysFrom> ways_up_to_block(const Board& board, Colour colour,
                                                     const Ways& ways, const SquareSet& block);

}  // namespace legwork::sjaak
