#pragma once

#include "engine/fast/bitboards/bulk_count.hpp"

namespace legwork::fast {

/// Returns the enemy pieces that could not take the side's king on that square and survive.
template <class Cpu, int N>
LEGWORK_INLINE Bits<N> harmless_on(const Scene<Cpu, N>& scene, Square square) {
    return Bits<N>::from(scene.tables.royal_safety->harmless(scene.position, scene.side, square));
}

/// Returns the squares whose content can affect a check: both sides' royal pieces, and every path
/// to the king, however many blockers it has.
template <class Cpu, int N>
LEGWORK_INLINE Bits<N> squares_affecting_check(const Scene<Cpu, N>& scene,
                                               const LegalMasks<Cpu, N>& masks) {
    Bits<N> squares = masks.potential_attackers();
    for (const Colour colour : colours) {
        squares |= scene.placed(colour, scene.tables.rules.royals[colour]);
    }
    for (const Square from : masks.potential_attackers()) {
        for (const PathMask<N>& path :
             scene.tables.paths(scene.table_on(from), from, masks.king())) {
            squares |= path.empty | path.full;
        }
    }
    return squares;
}

/// Does `bulk_count` without castling, where captures have side effects. Those change only occupied
/// squares, so a capture whose blast cannot affect a check is as legal as a quiet move. The other
/// captures are not counted, but appended to `for_referee`.
template <class Cpu, int N>
BulkCount bulk_count_with_blasts(const Scene<Cpu, N>& scene, MoveList& for_referee) {
    using Set = Bits<N>;
    const Set royals = scene.placed(scene.side, scene.tables.rules.royals[scene.side]);
    const LegalMasks<Cpu, N> masks(scene,
                                   royals.any() ? harmless_on(scene, royals.first()) : Set{});
    if (masks.needs_referee()) return {};
    KingMoves<Cpu, N> king(scene, masks.king());
    Set barred = king.attacked_goals(scene) - scene.enemy;
    if (king.needs_referee()) return {};
    for (const Square goal : barred) {
        const Set harmless = harmless_on(scene, goal);
        if (harmless.any() && !king.attacked_goals(scene, harmless).has(goal)) {
            barred -= Set::of(goal);
        }
    }

    int total = king.count(barred | scene.enemy) + count_drops(scene, masks);
    if (const Set taken = king.steps() & scene.enemy; taken.any()) {
        append_moves(scene, scene.table_on(royals.first()), royals.first(), taken, for_referee);
    }
    const Set critical = squares_affecting_check(scene, masks) & scene.occupied;
    for_each_non_royal(scene, [&](const PieceTable<N>& table, Square from) {
        const Set destinations = scene.destinations(table, from);
        Set risky{};
        for (const Square to : destinations& scene.enemy) {
            if (critical.has(to) || critical.has(from) ||
                critical.meets(scene.tables.common.blasts[to]))
                risky |= Set::of(to);
        }
        if (risky.any()) append_moves(scene, table, from, risky, for_referee);
        total += count_moves(scene, table, from, (destinations - risky) & masks.mask_for(from));
    });
    return {total, 0, masks.in_check()};
}

}  // namespace legwork::fast
