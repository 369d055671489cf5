#pragma once

#include "engine/fast/kernel/tally.hpp"

namespace legwork::fast {

/// The enemy pieces that could not harm the side's king on that square.
template <class Cpu, int N>
LEGWORK_INLINE Bits<N> harmless_on(const Scene<Cpu, N>& scene, Square square) {
    return Bits<N>::from(
        scene.tables.royal_safety->harmless_attackers(scene.position, scene.side, square));
}

/// The squares whose content can bear on a check: both sides' royal pieces, and every line to the
/// king, however many blockers it has.
template <class Cpu, int N>
LEGWORK_INLINE Bits<N> bearing_on_check(const Scene<Cpu, N>& scene,
                                        const Restraints<Cpu, N>& restraints) {
    Bits<N> squares = restraints.aimed();
    for (const Colour colour : colours) {
        squares |= scene.placed(colour, scene.tables.rules.royals[colour]);
    }
    for (const Square from : restraints.aimed()) {
        for (const Line<N>& line :
             scene.tables.lines(scene.table_on(from), from, restraints.king())) {
            squares |= line.empty | line.full;
        }
    }
    return squares;
}

/// `tally_moves` without castling, where captures have side effects. Those change only occupied
/// squares, so a capture that reaches none that bears on a check is as legal as a quiet move. The
/// other captures are not counted but appended to `doubtful`, for the referee.
template <class Cpu, int N>
Tally tally_with_blasts(const Scene<Cpu, N>& scene, MoveList& doubtful) {
    using Set = Bits<N>;
    const Set royals = scene.placed(scene.side, scene.tables.rules.royals[scene.side]);
    const Restraints<Cpu, N> restraints(scene,
                                        royals.any() ? harmless_on(scene, royals.first()) : Set{});
    if (!restraints.understood()) return {};
    KingMoves<Cpu, N> king(scene, restraints.king());
    Set barred = king.attacked_goals(scene) - scene.enemy;
    if (!king.understood()) return {};
    for (const Square goal : barred) {
        const Set harmless = harmless_on(scene, goal);
        if (harmless.any() && !king.attacked_goals(scene, harmless).has(goal)) {
            barred -= Set::of(goal);
        }
    }

    int total = king.count(barred | scene.enemy) + count_drops(scene, restraints);
    if (const Set taken = king.steps() & scene.enemy; taken.any()) {
        append_moves(scene, scene.table_on(royals.first()), royals.first(), taken, doubtful);
    }
    const Set delicate = bearing_on_check(scene, restraints) & scene.occupied;
    for_each_commoner(scene, [&](const PieceTable<N>& table, Square from) {
        const Set destinations = scene.destinations(table, from);
        Set risky{};
        for (const Square to : destinations& scene.enemy) {
            if (delicate.meets(scene.tables.blasts[to] | Set::of(from))) risky |= Set::of(to);
        }
        if (risky.any()) append_moves(scene, table, from, risky, doubtful);
        total +=
            count_moves(scene, table, from, (destinations - risky) & restraints.allowed_from(from));
    });
    return {total, 0, restraints.in_check()};
}

}  // namespace legwork::fast
