#include "engine/referee/geometry.hpp"

#include <algorithm>

namespace legwork {

SquareSet Geometry::quiet_destinations(const Position& position, Square from) const {
    MoveList moves;
    add_moves(position, position.at(from).colour(), SquareSet::of(from), Listing::by_policy, moves);
    SquareSet destinations;
    for (const Move& move : moves) {
        if (!move.captures()) destinations.insert(move.to);
    }
    return destinations;
}

std::optional<Move> move_along(const Position& position, Square from, Square to,
                               std::span<const Square> victims, Square unload, bool en_passant) {
    const Piece piece = position.at(from);
    Move move{from, to, piece, position.rules().after_move(piece)};
    if (to != from) move.taken = position.at(to);
    if (move.taken.is_piece()) move.partner = unload;
    for (const Square victim : victims) move.add_victim(victim);
    if (en_passant) {
        const Square victim = position.turn().en_passant_victim;
        if (std::ranges::find(victims, victim) != victims.end()) return std::nullopt;
        move.kind = MoveKind::en_passant;
        move.add_victim(victim);
    }
    return move;
}

bool same_result(const Move& first, const Move& second) {
    return first.from == second.from && first.to == second.to && first.partner == second.partner &&
           first.victim_count == second.victim_count &&
           std::is_permutation(first.victims().begin(), first.victims().end(),
                               second.victims().begin());
}

bool same_choice(const Move& first, const Move& second) {
    const auto by_legs = [](const Move& move) {
        return move.kind == MoveKind::normal || move.kind == MoveKind::en_passant;
    };
    return by_legs(first) && by_legs(second) && same_result(first, second) &&
           first.arrives == second.arrives && first.promotes == second.promotes &&
           first.placed == second.placed && first.placed_on == second.placed_on;
}

void merge_duplicates(MoveList& moves, std::size_t first) {
    const auto begin = moves.begin() + static_cast<std::ptrdiff_t>(first);
    auto kept_end = begin;
    SquareSet reached;
    for (auto move = begin; move != moves.end(); ++move) {
        const auto same = !reached.contains(move->to)
                              ? kept_end
                              : std::find_if(begin, kept_end, [&](const Move& kept) {
                                    return same_result(kept, *move);
                                });
        reached.insert(move->to);
        if (same == kept_end) {
            *kept_end++ = *move;
            continue;
        }
        const bool opens = same->opens_en_passant || move->opens_en_passant;
        // Which path stands for the move decides its spelling, so it must not depend on their
        // order.
        if (std::tie(move->kind, move->victim_squares) <
            std::tie(same->kind, same->victim_squares)) {
            *same = *move;
        }
        same->opens_en_passant = opens;
    }
    moves.erase(kept_end, moves.end());
}

}  // namespace legwork
