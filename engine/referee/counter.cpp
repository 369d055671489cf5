#include "engine/referee/counter.hpp"

#include <algorithm>

namespace legwork {
namespace {

// One list for each of the two plies, kept so that counting allocates nothing.
thread_local MoveList last_ply_moves;
thread_local MoveList second_last_ply_moves;

}  // namespace

MoveList& MoveCounter::empty_scratch_list() {
    last_ply_moves.clear();
    return last_ply_moves;
}

std::uint64_t MoveCounter::moves(Position& position) const {
    return referee_->count_moves(position, last_ply_moves);
}

std::uint64_t MoveCounter::two_plies(Position& position) const {
    list(position, second_last_ply_moves);
    std::uint64_t total = 0;
    for (const Move& move : second_last_ply_moves) total += replies_to(position, move);
    return total;
}

std::uint64_t MoveCounter::moves_of(Position& position, const SquareSet& origins,
                                    std::optional<MoveKind> only) const {
    referee_->moves_of(position, origins, last_ply_moves);
    return std::ranges::count_if(last_ply_moves,
                                 [&](const Move& move) { return !only || move.kind == only; });
}

std::uint64_t MoveCounter::replies_to(Position& position, const Move& move) const {
    return referee_->after(position, move, [&] { return moves(position); });
}

}  // namespace legwork
