#pragma once

#include <algorithm>

#include "legwork/leg.hpp"

// What a single leg means on a board: all that the walker and the path expander share.

namespace legwork {

/// Where one step of the leg leads; `no_square` if it leaves the board.
[[nodiscard]] inline Square take_step(const Board& board, const Leg& leg, Square from) {
    if (board.is_hole(from)) return no_square;
    const bool passes_holes = board.slides_over_holes && leg.max_steps == unlimited_steps;
    for (Square square = from;;) {
        square = board.shifted(square, leg.step, leg.wraps_files, leg.wraps_ranks);
        if (square == no_square || !board.is_hole(square)) return square;
        if (!passes_holes) return no_square;
    }
}

/// Whether the mover may use the path that begins with this leg.
[[nodiscard]] inline bool may_start(const Board& board, const Leg& first, const Mover& mover) {
    if (first.later_move_rank == 0) return mover.has_first_move || !first.first_move_only;
    const int own_rank = board.relative_rank(mover.colour, board.rank_of(mover.square)) + 1;
    return !mover.has_first_move && own_rank == first.later_move_rank;
}

struct StepRange {
    int least = 1;
    int most = 1;
    bool slides = false;  // a later leg can repeat the number of steps taken
};

/// How many steps the leg may take, when the latest sliding leg took `slid`.
[[nodiscard]] inline StepRange step_range(const Board& board, const Leg& leg, const Mover& mover,
                                          int slid) {
    if (leg.repeats_length) return {slid, slid, false};
    if (leg.to_half_way) {
        const int own_rank = board.relative_rank(mover.colour, board.rank_of(mover.square));
        return {1, std::max(1, board.ranks / 2 - 1 - own_rank), true};
    }
    // A ride round a torus can visit every square.
    const int most = leg.max_steps == unlimited_steps ? max_squares : leg.max_steps;
    return {leg.min_steps, most, most > leg.min_steps};
}

}  // namespace legwork
