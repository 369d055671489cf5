#pragma once

#include "engine/fast/bitboards/bulk_count.hpp"

namespace legwork::fast {

/// The plain enemy moves that could change something: those from and those to these squares.
template <int N>
struct Triggers {
    Bits<N> origins{};
    Bits<N> destinations{};

    /// Returns those of a piece's destinations to which its move could change something.
    [[nodiscard]] LEGWORK_INLINE Bits<N> among(Bits<N> origin, Bits<N> squares) const {
        return origins.meets(origin) ? squares : squares & destinations;
    }
};

/// Which plain enemy moves alter the checks and pins on a king that is not in check.
template <class Cpu, int N>
class CheckAndPinChanges {
public:
    using Set = Bits<N>;

    LEGWORK_INLINE CheckAndPinChanges(const Scene<Cpu, N>& scene, const LegalMasks<Cpu, N>& masks)
        : scene_(scene), king_(masks.king()) {
        for (const Square from : masks.potential_attackers()) watch(from);
    }

    /// Returns the destinations from which the mover would check, pin, or change an existing pin.
    [[nodiscard]] LEGWORK_INLINE Set among(Set origin, const PieceTable<N>& arrives,
                                           Set destinations) const {
        if (king_ == no_square) return {};
        Set found = triggers_.among(origin, destinations);
        const Set aligned =
            scene_.tables.origins_attacking(arrives.piece.colour(), king_)[arrives.piece.type()];
        const Set filled = scene_.occupied - origin;
        for (const Square to : (destinations & aligned) - found) {
            for (const PathMask<N>& path : scene_.tables.paths(arrives, to, king_)) {
                const Set blockers = path.empty & filled;
                if (!blockers.several() && !(blockers - scene_.own).any()) found |= Set::of(to);
            }
        }
        return found;
    }

private:
    /// A path with two own blockers stays harmless: taking one leaves an enemy blocker instead. One
    /// with an enemy blocker is harmless until that leaves.
    LEGWORK_INLINE void watch(Square from) {
        for (const PathMask<N>& path : scene_.tables.paths(scene_.table_on(from), from, king_)) {
            const Set enemy_blockers = path.empty & (scene_.occupied - scene_.own);
            if ((path.empty & scene_.own).several() || enemy_blockers.several()) continue;
            if (enemy_blockers.any()) {
                triggers_.origins |= enemy_blockers;
            } else {
                triggers_.origins |= path.full | Set::of(from);
                triggers_.destinations |= path.empty | path.full;
            }
        }
    }

    const Scene<Cpu, N>& scene_;
    Square king_;
    Triggers<N> triggers_;
};

/// Does `bulk_count` without castling, where no move may give check. Only a move that alters the
/// checks and pins on the enemy king can give check, and each of those is judged on a scene one
/// move ahead.
template <class Cpu, int N>
BulkCount bulk_count_without_checks(const Scene<Cpu, N>& scene) {
    using Set = Bits<N>;
    const LegalMasks<Cpu, N> masks(scene);
    KingMoves<Cpu, N> king(scene, masks.king());
    const Set attacked = king.attacked_goals(scene);
    const Scene<Cpu, N> target(scene.tables, scene.position, opponent(scene.side));
    const LegalMasks<Cpu, N> on_target(target);
    bool needs_referee = masks.needs_referee() || king.needs_referee() ||
                         on_target.needs_referee() || on_target.in_check();
    if (needs_referee) return {};

    const CheckAndPinChanges<Cpu, N> changes(target, on_target);
    int total = 0;
    const auto add = [&](const PieceTable<N>& /*piece*/, Square from, Piece arrives_as,
                         bool /*promotes*/, Set destinations) LEGWORK_NEVER_INLINE {
        const PieceTable<N>& arrives = scene.tables.of(arrives_as);
        const Set origin = from == no_square ? Set{} : Set::of(from);
        needs_referee |= arrives.irregular;
        total += destinations.count();
        for (const Square to : changes.among(origin, arrives, destinations)) {
            const LegalMasks<Cpu, N> after(target.after(origin, arrives, to));
            needs_referee |= after.needs_referee();
            total -= after.in_check() ? 1 : 0;
        }
    };
    for_each_move_set(scene, masks, king.steps() - attacked, add);
    return needs_referee ? BulkCount{} : BulkCount{total, 0, masks.in_check()};
}

}  // namespace legwork::fast
