#pragma once

#include "engine/fast/kernel/king_moves.hpp"
#include "engine/fast/kernel/move_sets.hpp"
#include "engine/fast/kernel/restraints.hpp"

namespace legwork::fast {

struct Tally {
    static constexpr int unknown = -1;
    int moves = unknown;
    int captures = 0;  // only if asked for
    bool in_check = false;
};

/// Calls `visit(table, square)` for each own piece that is neither royal nor listed.
template <class Cpu, int N, class Visit>
LEGWORK_INLINE void for_each_commoner(const Scene<Cpu, N>& scene, const Visit& visit) {
    const Tables<N>& tables = scene.tables;
    const TypeSet apart = tables.rules.royals[scene.side] | tables.listed_types[scene.side];
    for (const PieceType type : scene.position.types_on_board(scene.side) - apart) {
        const PieceTable<N>& table = tables.of({scene.side, type});
        for (const Square square : scene.placed(table.piece) & scene.own) visit(table, square);
    }
}

/// Counts the legal moves with popcounts, building none. It leaves out those of listed pieces, en
/// passant and the pass, and takes no drop for a mate. `unknown` if the referee is needed.
template <bool WithCaptures = false, class Cpu, int N>
Tally tally_moves(const Scene<Cpu, N>& scene) {
    const Restraints<Cpu, N> restraints(scene);
    if (!restraints.understood()) return {};
    KingMoves<Cpu, N> king(scene, restraints.king(), restraints.in_check());
    const Bits<N> attacked = king.attacked_goals(scene);
    int total = king.count(attacked);
    int taking = WithCaptures ? ((king.steps() & scene.enemy) - attacked).count() : 0;
    if (!king.understood()) return {};
    for_each_commoner(scene, [&](const PieceTable<N>& table, Square from) {
        const Bits<N> destinations =
            scene.destinations(table, from) & restraints.allowed_from(from);
        total += count_moves(scene, table, from, destinations);
        if constexpr (WithCaptures)
            taking += count_moves(scene, table, from, destinations & scene.enemy);
    });
    const Bits<N> open = restraints.allowed_for_drop() - scene.occupied;
    for_each_drop(scene, [&](Piece /*held*/, const PieceTable<N>& /*face*/, Bits<N> squares) {
        total += (squares & open).count();
    });
    return {total, taking, restraints.in_check()};
}

}  // namespace legwork::fast
