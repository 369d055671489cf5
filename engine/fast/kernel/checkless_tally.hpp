#pragma once

#include "engine/fast/kernel/tally.hpp"
#include "engine/fast/kernel/threats.hpp"

namespace legwork::fast {

/// `tally_moves` without castling, where no move may give check. Only a move that alters the
/// threats to the enemy king can give one, and each of those is judged on a scene one move ahead.
template <class Cpu, int N>
Tally tally_without_checks(const Scene<Cpu, N>& scene) {
    using Set = Bits<N>;
    const Restraints<Cpu, N> restraints(scene);
    KingMoves<Cpu, N> king(scene, restraints.king());
    const Set attacked = king.attacked_goals(scene);
    const Scene<Cpu, N> target(scene.tables, scene.position, opponent(scene.side));
    const Restraints<Cpu, N> on_target(target);
    bool understood = restraints.understood() && king.understood() && on_target.understood() &&
                      !on_target.in_check();
    if (!understood) return {};

    const Threats<Cpu, N> threats(target, on_target);
    int total = 0;
    const auto add = [&](const PieceTable<N>& /*piece*/, Square from, Piece arrives_as,
                         Set destinations) __attribute__((noinline)) {
        const PieceTable<N>& arrives = scene.tables.of(arrives_as);
        const Set origin = from == no_square ? Set{} : Set::of(from);
        understood = understood && !arrives.irregular;
        total += destinations.count();
        for (const Square to : threats.among(origin, arrives, destinations)) {
            const Restraints<Cpu, N> after(target.after(origin, arrives, to));
            understood = understood && after.understood();
            total -= after.in_check() ? 1 : 0;
        }
    };
    for_each_move_set(scene, restraints, king.steps() - attacked, add);
    return understood ? Tally{total, 0, restraints.in_check()} : Tally{};
}

}  // namespace legwork::fast
