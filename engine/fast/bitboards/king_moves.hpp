#pragma once

#include "engine/fast/bitboards/scene.hpp"

namespace legwork::fast {

/// Calls `visit(route)` for each way of castling for which that piece has the right.
template <class Cpu, int N, class Visit>
LEGWORK_INLINE void for_each_right(const Scene<Cpu, N>& scene, Square king, const Visit& visit) {
    const Bits<N> marked = Bits<N>::from(scene.position.castlers()) & scene.own;
    if (!marked.has(king)) return;
    const CommonTables& common = scene.tables.common;
    const Piece piece = scene.position.at(king);
    if (!common.can_castle(piece)) return;  // it is marked as a partner
    for (const Square partner : marked - Bits<N>::of(king)) {
        for (const CastlingRoute& route : common.castlings(piece, king, partner)) visit(route);
    }
}

/// Appends the castlings whose way is free, attacked or not.
template <class Cpu, int N>
void append_castlings(const Scene<Cpu, N>& scene, MoveList& moves) {
    const KernelRules& kernel = scene.tables.kernel;
    const Bits<N> partners = scene.placed(scene.side, kernel.castling_partners[scene.side]);
    for (const Square king : scene.placed(scene.side, kernel.castling_kings[scene.side])) {
        for_each_right(scene, king, [&](const CastlingRoute& route) {
            if (partners.has(route.move.partner) && !scene.occupied.meets(route.crossed))
                moves.push_back(route.move);
        });
    }
}

/// Whether `test(route, king_is_royal)` holds for one of the side's rights. With two kings that may
/// castle it returns true, since the rights do not say which rook belongs to which.
template <class Cpu, int N, class Test>
LEGWORK_INLINE bool any_right(const Scene<Cpu, N>& scene, const Test& test) {
    const Bits<N> kings = Bits<N>::from(scene.position.castlers()) &
                          scene.placed(scene.side, scene.tables.kernel.castling_kings[scene.side]);
    if (!kings.any() || kings.several()) return kings.any();
    const bool royal =
        scene.tables.rules.royals[scene.side].contains(scene.position.at(kings.first()));
    bool found = false;
    for_each_right(scene, kings.first(),
                   [&](const CastlingRoute& route) { found = found || test(route, royal); });
    return found;
}

/// Whether a castling may be open that an attack map cannot judge.
template <class Cpu, int N>
LEGWORK_INLINE bool castling_needs_referee(const Scene<Cpu, N>& scene) {
    const Tables<N>& tables = scene.tables;
    const bool other_rules = tables.bulk_mode == BulkMode::side_effects;
    return any_right(scene, [&](const CastlingRoute& route, bool royal) {
        return !scene.occupied.meets(route.crossed) &&
               (other_rules || !royal || scene.enemy.meets(route.x_ray_origins));
    });
}

/// A king's steps and castlings, before attacks on their squares are considered.
template <class Cpu, int N>
class KingMoves {
public:
    using Set = Bits<N>;

    /// For a side without a king, `king` is `no_square`, and there are no moves.
    LEGWORK_INLINE KingMoves(const Scene<Cpu, N>& scene, Square king) : king_(king) {
        if (king == no_square) return;
        assert(scene.own.has(king));
        const PieceTable<N>& table = scene.tables.of(scene.position.at(king));
        if (!table.listed) steps_ = scene.destinations(table, king) & table.live_squares;
        goals_ = steps_;
    }

    LEGWORK_INLINE void add_castlings(const Scene<Cpu, N>& scene, bool in_check) {
        if (king_ == no_square) return;
        for_each_right(scene, king_, [&](const CastlingRoute& route) {
            if (scene.occupied.meets(route.crossed)) return;
            needs_referee_ |=
                scene.enemy.meets(route.x_ray_origins) || route_count_ == routes_.size();
            if (needs_referee_ || in_check) return;
            routes_[route_count_++] = &route;
            goals_ |= Set::from(route.walked) - Set::of(king_);
        });
    }

    /// Ask this after `attacked_goals`, which may find an attack that is not plain.
    [[nodiscard]] bool needs_referee() const { return needs_referee_; }
    [[nodiscard]] Set steps() const { return steps_; }
    [[nodiscard]] std::span<const CastlingRoute* const> routes() const {
        return {routes_.data(), route_count_};
    }

    /// Returns the attacked squares among those that the king would step to or castle over. One map
    /// serves them all: a plain path does not depend on its own destination, and the king has left
    /// its square whichever way it goes.
    [[nodiscard]] LEGWORK_INLINE Set attacked_goals(const Scene<Cpu, N>& scene, Set harmless = {}) {
        Set attacked{};
        if (!goals_.any()) return attacked;
        const Set filled = scene.occupied - Set::of(king_);
        for (const Square from :
             scene.enemies_on(scene.tables.origins_near(opponent(scene.side), king_)) - harmless) {
            const PieceTable<N>& table = scene.table_on(from);
            Set hits = look_up<Cpu>(table.check_table(), from, filled).capture & goals_;
            if (table.restricted || table.irregular) [[unlikely]] {
                needs_referee_ |= table.irregular;
                if (hits.any())
                    hits = scene.over_allowed_screens(table, from, hits, filled, checks);
            }
            attacked |= hits;
        }
        return attacked;
    }

    [[nodiscard]] LEGWORK_INLINE int count(Set attacked) const {
        int total = (steps_ - attacked).count();
        for (const CastlingRoute* route : routes()) total += attacked.meets(route->walked) ? 0 : 1;
        return total;
    }

private:
    Square king_;
    bool needs_referee_ = false;
    Set steps_{};
    Set goals_{};  // the squares on which an attack would cost the king a move
    std::size_t route_count_ = 0;
    std::array<const CastlingRoute*, 8> routes_;  // left uninitialised, as in LegalMasks
};

}  // namespace legwork::fast
