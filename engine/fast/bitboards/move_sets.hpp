#pragma once

// Promotions and drops as sets of destinations.

#include "engine/fast/bitboards/scene.hpp"

namespace legwork::fast {

/// Splits a piece's destinations by what it arrives as: `visit(piece, promotes, destinations)`.
template <class Cpu, int N, class Visit>
LEGWORK_INLINE void for_each_outcome(const Scene<Cpu, N>& scene, const PieceTable<N>& table,
                                     Square from, Bits<N> destinations, const Visit& visit) {
    Bits<N> staying = destinations & table.live_squares;
    for (const OfferSets<N>& sets : table.offers) {
        const Bits<N> earning = destinations & sets.destinations[sets.zone.has(from)];
        if (!earning.any()) continue;
        bool has_choice = false;
        for (const Piece choice : sets.offer->choices) {
            if (!scene.tables.kernel.pieces[choice.index()].limit.allows(scene.position,
                                                                         scene.side))
                continue;
            has_choice = true;
            visit(choice, true, earning);
        }
        if (sets.offer->forbids_staying(has_choice)) staying -= earning;
    }
    visit(table.moved, false, staying);
}

template <class Cpu, int N>
int count_outcomes(const Scene<Cpu, N>& scene, const PieceTable<N>& table, Square from,
                   Bits<N> destinations) {
    int total = 0;
    for_each_outcome(
        scene, table, from, destinations,
        [&](Piece /*arrives*/, bool /*promotes*/, Bits<N> squares) { total += squares.count(); });
    return total;
}

/// Returns the number of moves to these destinations, counting each choice of promotion.
template <class Cpu, int N>
LEGWORK_INLINE int count_moves(const Scene<Cpu, N>& scene, const PieceTable<N>& table, Square from,
                               Bits<N> destinations) {
    if (!table.transforming_origins.has(from)) return destinations.count();
    return count_outcomes(scene, table, from, destinations);
}

/// Appends a piece's moves to these destinations. Without `promotes`, `arrives` is ignored.
template <class Cpu, int N>
LEGWORK_INLINE void append_moves(const Scene<Cpu, N>& scene, const PieceTable<N>& table,
                                 Square from, Bits<N> destinations, MoveList& moves,
                                 Piece arrives = {}, bool promotes = false) {
    const Bits<N> opening = table.opening_moves[from];
    for (const Square to : destinations) {
        // Written in place: copying a move that was just put together stalls the processor.
        Move& move = moves.emplace_back();
        move.from = from;
        move.to = to;
        move.piece = table.piece;
        move.arrives = promotes ? arrives : table.moved;
        move.promotes = promotes;
        move.taken = scene.position.at(to);
        move.opens_en_passant = opening.has(to);
    }
}

/// Calls `visit(held, table, squares)` for each face that the side can drop, with the squares on
/// which it could go if they were empty.
template <class Cpu, int N, class Visit>
LEGWORK_INLINE void for_each_drop(const Scene<Cpu, N>& scene, const Visit& visit) {
    const Tables<N>& tables = scene.tables;
    for (const PieceType type : tables.kernel.droppable(scene.position, scene.side)) {
        const Piece held(scene.side, type);
        const DropRule& rule = tables.kernel.pieces[held.index()].drop;
        Bits<N> squares = Bits<N>::from(rule.zone);
        for (const Mechanism* restriction : tables.drop_restrictions) {
            squares &= Bits<N>::from(restriction->drop_squares(scene.position, held));
        }
        if (rule.per_file != DropRule::unlimited) {
            if (rule.per_file == 0) continue;
            const Bits<N> fellows = scene.placed(scene.side, rule.counted) & scene.own;
            for (const Square fellow : fellows) {
                const Bits<N> file = tables.file_through[fellow];
                if ((file & fellows).count() >= rule.per_file) squares -= file;
            }
        }
        visit(held, tables.of(held), squares & tables.of(held).live_squares);
        if (const Piece face = rule.other_face; face.is_piece()) {
            visit(held, tables.of(face), squares & tables.of(face).live_squares);
        }
    }
}

/// Returns the pieces of the side to move that have an en passant path to a passed square.
template <class Cpu, int N>
LEGWORK_INLINE Bits<N> en_passant_takers(const Scene<Cpu, N>& scene) {
    Bits<N> origins{};
    if (scene.position.turn().en_passant_victim == no_square) return origins;
    for (const Square passed : Bits<N>::from(scene.position.en_passant_squares())) {
        origins |= Bits<N>::from(scene.tables.common.en_passant_origins[scene.side][passed]);
    }
    return origins & scene.placed(scene.side, scene.tables.common.en_passant_takers[scene.side]);
}

}  // namespace legwork::fast
