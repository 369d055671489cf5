#pragma once

#include "engine/fast/kernel/king_moves.hpp"
#include "engine/fast/kernel/threats.hpp"

namespace legwork::fast {

/// Watches the king of the side that is about to reply, which is not in check: how many moves it
/// has after the enemy moves that leave the `Threats` to it as they are.
template <class Cpu, int N>
class KingWatch {
public:
    using Set = Bits<N>;

    LEGWORK_INLINE KingWatch(const Scene<Cpu, N>& scene, Square king)
        : scene_(scene), king_(king), moves_(scene, king) {
        if (king_ == no_square) return;
        moves_.add_castlings(scene, false);
        filled_ = scene.occupied - Set::of(king_);
        for (const Square goal : moves_.goals()) watch_attacks(goal);
        watch_own_paths();
    }

    [[nodiscard]] bool understood() const { return understood_ && moves_.understood(); }
    /// Moves after which only the referee can judge castling.
    [[nodiscard]] Set delicate_destinations() const { return delicate_; }

    /// The king's moves, summed over the mover's destinations, none of which alters a threat.
    [[nodiscard]] LEGWORK_INLINE int moves_after(Set origin, const PieceTable<N>& arrives,
                                                 Set destinations) const {
        if (king_ == no_square) return 0;
        int total = 0;
        const Set disturbing = flights_.among(origin, destinations);
        for (const Square to : disturbing) total += recount(scene_.after(origin, arrives, to));
        destinations -= disturbing;

        // Every other attack stays as it is; the mover's own ends, and may start anew.
        Set by_others = attacked_;
        if (origin.meets(attackers_)) {
            const Square from = origin.first();
            by_others -=
                look_up<Cpu>(scene_.table_on(from).check_table(), from, filled_).capture - twice_;
        }
        Set near{};
        for (const Square goal : moves_.goals() - by_others) {
            near |=
                scene_.tables.origins_attacking(arrives.piece.colour(), goal)[arrives.piece.type()];
        }
        total += moves_.count(by_others) * (destinations - near).count();
        for (const Square to : destinations& near) {
            const Set hits = look_up<Cpu>(arrives.check_table(), to, filled_ - origin).capture;
            total += moves_.count(by_others | (hits & moves_.goals()));
        }
        return total;
    }

private:
    [[nodiscard]] int recount(const Scene<Cpu, N>& next) const {
        KingMoves<Cpu, N> moves(next, king_);
        moves.add_castlings(next, false);
        return moves.count(moves.attacked_goals(next));
    }

    LEGWORK_INLINE void watch_attacks(Square goal) {
        for (const Square from : scene_.aimed_at(goal)) {
            bool attacks = false;
            const Set screens = scene_.screens_for(scene_.table_on(from), filled_);
            for (const Line<N>& line : scene_.tables.lines(scene_.table_on(from), from, goal)) {
                const Set blockers = line.empty & filled_;
                const Set missing = line.full - screens;
                if (blockers.several() || missing.several() || (line.uses & checks) == 0) continue;
                flights_.origins |= blockers;
                if (blockers.any()) continue;
                flights_.destinations |= missing;
                if (missing.any()) continue;
                attacks = true;
                flights_.origins |= line.full;
                flights_.destinations |= line.empty;
            }
            if (!attacks) continue;
            attackers_ |= Set::of(from);
            twice_ |= attacked_ & Set::of(goal);
            attacked_ |= Set::of(goal);
        }
    }

    LEGWORK_INLINE void watch_own_paths() {
        const PieceTable<N>& table = scene_.table_on(king_);
        const Reach<N> reach = look_up<Cpu, true>(table.moves, king_, scene_.occupied);
        const Set watched = reach.watched(table);
        flights_.origins |= watched;
        flights_.destinations |= watched | (reach.capture & scene_.own);
        for_each_right(scene_, king_, [&](const CastlingRoute<N>& route) {
            const Set blockers = route.crossed & scene_.occupied;
            if (blockers.several() || blockers.meets(scene_.own)) return;
            understood_ = understood_ && !route.delicate_origins.meets(scene_.enemy);
            delicate_ |= route.delicate_origins;
            flights_.origins |= blockers;
            flights_.destinations |= route.crossed | Set::of(route.move.partner);
        });
    }

    const Scene<Cpu, N>& scene_;
    Square king_;
    KingMoves<Cpu, N> moves_;
    bool understood_ = true;
    Set filled_{};  // occupied, once the king has left
    Set attacked_{};
    Set twice_{};
    Set attackers_{};
    Set delicate_{};
    Triggers<N> flights_;
};

}  // namespace legwork::fast
