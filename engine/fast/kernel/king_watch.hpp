#pragma once

#include "engine/fast/kernel/king_moves.hpp"
#include "engine/fast/kernel/restraints.hpp"

namespace legwork::fast {

/// The plain enemy moves that could change something: those from and those to these squares.
template <int N>
struct Triggers {
    Bits<N> origins{};
    Bits<N> destinations{};

    /// The destinations, among a piece's own, that set it off.
    [[nodiscard]] LEGWORK_INLINE Bits<N> among(Bits<N> origin, Bits<N> squares) const {
        return origins.meets(origin) ? squares : squares & destinations;
    }
};

/// Watches the king of the side that is about to reply, which is not in check: which enemy moves
/// alter the checks and pins on it, and how many moves it has after the others.
template <class Cpu, int N>
class KingWatch {
public:
    using Set = Bits<N>;

    LEGWORK_INLINE KingWatch(const Scene<Cpu, N>& scene, const Restraints<Cpu, N>& restraints)
        : scene_(scene), king_(restraints.king()), moves_(scene, king_, false) {
        if (king_ == no_square) return;
        filled_ = scene.occupied - Set::of(king_);
        for (const Square from : restraints.aimed()) watch_threats(from);
        for (const Square goal : moves_.goals()) watch_attacks(goal);
        watch_own_paths();
    }

    [[nodiscard]] bool understood() const { return understood_ && moves_.understood(); }
    /// Moves after which only the referee can judge castling.
    [[nodiscard]] Set delicate_destinations() const { return delicate_; }

    /// The destinations from which the mover would check or pin, or change an existing threat.
    [[nodiscard]] LEGWORK_INLINE Set threatening(Set origin, const PieceTable<N>& arrives,
                                                 Set destinations) const {
        if (king_ == no_square) return {};
        Set found = threats_.among(origin, destinations);
        const Set aligned =
            scene_.tables.origins_attacking(arrives.piece.colour(), king_)[arrives.piece.type()];
        const Set filled = scene_.occupied - origin;
        for (const Square to : (destinations & aligned) - found) {
            for (const Line<N>& line : scene_.tables.lines(arrives, to, king_)) {
                const Set blockers = line.empty & filled;
                if (!blockers.several() && !(blockers - scene_.own).any()) found |= Set::of(to);
            }
        }
        return found;
    }

    /// The king's moves, summed over the mover's destinations, none of which is `threatening`.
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
        KingMoves<Cpu, N> moves(next, king_, false);
        return moves.count(moves.attacked_goals(next));
    }

    /// A line with two own blockers stays harmless: taking one leaves an enemy blocker instead. One
    /// with an enemy blocker is harmless until that leaves.
    LEGWORK_INLINE void watch_threats(Square from) {
        for (const Line<N>& line : scene_.tables.lines(scene_.table_on(from), from, king_)) {
            const Set enemy_blockers = line.empty & (scene_.occupied - scene_.own);
            if ((line.empty & scene_.own).several() || enemy_blockers.several()) continue;
            if (enemy_blockers.any()) {
                threats_.origins |= enemy_blockers;
            } else {
                threats_.origins |= line.full | Set::of(from);
                threats_.destinations |= line.empty | line.full;
            }
        }
    }

    LEGWORK_INLINE void watch_attacks(Square goal) {
        for (const Square from : scene_.aimed_at(goal)) {
            bool attacks = false;
            for (const Line<N>& line : scene_.tables.lines(scene_.table_on(from), from, goal)) {
                const Set blockers = line.empty & filled_;
                const Set missing = line.full - filled_;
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
        const Reach<N> reach =
            look_up<Cpu, true>(scene_.table_on(king_).moves, king_, scene_.occupied);
        const Set watched = reach.gates | (reach.quiet ^ reach.capture);
        flights_.origins |= watched;
        flights_.destinations |= watched | (reach.capture & scene_.own);
        KingMoves<Cpu, N>::for_each_right(scene_, king_, [&](const CastlingRoute<N>& route) {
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
    Triggers<N> threats_;
    Triggers<N> flights_;
};

}  // namespace legwork::fast
