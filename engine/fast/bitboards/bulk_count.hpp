#pragma once

#include "engine/fast/bitboards/king_moves.hpp"
#include "engine/fast/bitboards/legal_masks.hpp"
#include "engine/fast/bitboards/move_sets.hpp"

namespace legwork::fast {

struct BulkCount {
    static constexpr int unknown = -1;
    int moves = unknown;
    int captures = 0;  // only if asked for
    bool in_check = false;
};

/// Calls `visit(table, square)` for each own piece that can move, and is neither royal nor listed.
template <class Cpu, int N, class Visit>
LEGWORK_INLINE void for_each_non_royal(const Scene<Cpu, N>& scene, const Visit& visit) {
    const Tables<N>& tables = scene.tables;
    const TypeSet apart = tables.rules.royals[scene.side] | tables.listed_types[scene.side] |
                          tables.immobile_types[scene.side];
    for (const PieceType type : scene.position.types_on_board(scene.side) - apart) {
        const PieceTable<N>& table = tables.of({scene.side, type});
        for (const Square square : scene.placed(table.piece) & scene.own) visit(table, square);
    }
}

template <class Cpu, int N>
LEGWORK_INLINE int count_drops(const Scene<Cpu, N>& scene, const LegalMasks<Cpu, N>& masks) {
    int total = 0;
    const Bits<N> open = masks.check_mask() - scene.occupied;
    for_each_drop(scene, [&](Piece /*held*/, const PieceTable<N>& /*face*/, Bits<N> squares) {
        total += (squares & open).count();
    });
    return total;
}

/// Calls `visit(table, from, arrives, promotes, destinations)` for the sets that make up the legal
/// plain moves. `from` is `no_square` for a drop.
template <class Cpu, int N, class Visit>
LEGWORK_INLINE void for_each_move_set(const Scene<Cpu, N>& scene, const LegalMasks<Cpu, N>& masks,
                                      Bits<N> king_steps, const Visit& visit) {
    for_each_non_royal(scene, [&](const PieceTable<N>& table, Square from) {
        const Bits<N> destinations = scene.destinations(table, from) & masks.mask_for(from);
        if (!table.transforming_origins.has(from)) {
            return visit(table, from, table.moved, false, destinations);
        }
        for_each_outcome(scene, table, from, destinations,
                         [&](Piece arrives, bool promotes, Bits<N> squares) {
                             visit(table, from, arrives, promotes, squares);
                         });
    });
    if (const Square from = masks.king(); from != no_square) {
        visit(scene.table_on(from), from, scene.table_on(from).moved, false, king_steps);
    }
    for_each_drop(scene, [&](Piece held, const PieceTable<N>& face, Bits<N> squares) {
        visit(scene.tables.of(held), no_square, face.piece, false,
              (squares & masks.check_mask()) - scene.occupied);
    });
}

/// Counts the legal moves with popcounts, without building any. It leaves out the moves of listed
/// pieces, en passant and the pass, and does not test drops for mate. The count is `unknown` if the
/// referee is needed.
template <bool WithCaptures = false, class Cpu, int N>
LEGWORK_INLINE BulkCount bulk_count(const Scene<Cpu, N>& scene, bool with_castling = true) {
    const LegalMasks<Cpu, N> masks(scene);
    if (masks.needs_referee()) return {};
    KingMoves<Cpu, N> king(scene, masks.king());
    if (with_castling) king.add_castlings(scene, masks.in_check());
    const Bits<N> attacked = king.attacked_goals(scene);
    int total = king.count(attacked);
    int taking = WithCaptures ? ((king.steps() & scene.enemy) - attacked).count() : 0;
    if (king.needs_referee()) return {};
    for_each_non_royal(scene, [&](const PieceTable<N>& table, Square from) {
        const Bits<N> destinations = scene.destinations(table, from) & masks.mask_for(from);
        total += count_moves(scene, table, from, destinations);
        if constexpr (WithCaptures)
            taking += count_moves(scene, table, from, destinations & scene.enemy);
    });
    return {total + count_drops(scene, masks), taking, masks.in_check()};
}

/// Appends the moves that `bulk_count` counts. False, with none appended, if the referee is needed.
template <class Cpu, int N>
LEGWORK_INLINE bool bulk_list(const Scene<Cpu, N>& scene, bool with_castling, MoveList& moves) {
    const LegalMasks<Cpu, N> masks(scene);
    if (masks.needs_referee()) return false;
    KingMoves<Cpu, N> king(scene, masks.king());
    if (with_castling) king.add_castlings(scene, masks.in_check());
    const Bits<N> attacked = king.attacked_goals(scene);
    if (king.needs_referee()) return false;

    const auto add = [&](const PieceTable<N>& table, Square from, Piece arrives, bool promotes,
                         Bits<N> squares) LEGWORK_INLINE_LAMBDA {
        if (from != no_square)
            return append_moves(scene, table, from, squares, moves, arrives, promotes);
        for (const Square to : squares)
            moves.push_back(
                {.to = to, .piece = table.piece, .arrives = arrives, .kind = MoveKind::drop});
    };
    for_each_move_set(scene, masks, king.steps() - attacked, add);
    for (const CastlingRoute* route : king.routes()) {
        if (!attacked.meets(route->walked)) moves.push_back(route->move);
    }
    return true;
}

}  // namespace legwork::fast
