#pragma once

#include "engine/fast/bitboards/move_sets.hpp"

namespace legwork::fast {

/// The geometry that the referee uses in the fast generator.
template <class Cpu, int N>
class TableGeometry final : public Geometry {
public:
    using Set = Bits<N>;

    explicit TableGeometry(std::shared_ptr<const Tables<N>> tables) : tables_(std::move(tables)) {}

    void add_moves(const Position& position, Colour side, const SquareSet& origins, Listing listing,
                   MoveList& moves) const override {
        const Scene<Cpu, N> scene(*tables_, position, side);
        const Set takers = side == position.side() ? en_passant_takers(scene) : Set{};
        for (const PieceType type : position.types_on_board(side)) {
            const PieceTable<N>& table = tables_->of({side, type});
            const bool from_store =
                table.listed ||
                (listing == Listing::every_path && position.rules().of(table.piece).may_duplicate);
            for (const Square from : scene.placed(table.piece) & Set::from(origins)) {
                if (!from_store)
                    append_moves(scene, table, from, scene.destinations(table, from), moves);
                if (from_store || takers.has(from)) {
                    tables_->store.add_moves(position, from, listing, !from_store, moves);
                }
            }
        }
    }

    [[nodiscard]] SquareSet quiet_destinations(const Position& position,
                                               Square from) const override {
        const PieceTable<N>& table = tables_->of(position.at(from));
        if (table.irregular) return Geometry::quiet_destinations(position, from);
        const Scene<Cpu, N> scene(*tables_, position, table.piece.colour());
        return (scene.destinations(table, from) - scene.enemy).to_set();
    }

    [[nodiscard]] bool attacked_from(const Position& position, Square target,
                                     const SquareSet& origins) const override {
        const Scene<Cpu, N> scene(*tables_, position, position.at(target).colour());
        for (const Square from : scene.potential_attackers(target) & Set::from(origins)) {
            const PieceTable<N>& table = scene.table_on(from);
            if (table.irregular) {
                if (tables_->store.attacks(position, from, target)) return true;
                continue;
            }
            const Uses use = use_against(table, position.at(target));
            const Set screens = scene.screens_for(table, scene.occupied);
            for (const PathMask<N>& path : tables_->paths(table, from, target)) {
                if (scene.is_open(path, scene.occupied, screens) && (path.uses & use) != 0)
                    return true;
            }
        }
        return false;
    }

    /// A plain move empties one square and fills one, so only a path that is at most one blocker
    /// and one screen away from being open can change.
    [[nodiscard]] Exposure exposure(const Position& position, Square target) const override {
        const Scene<Cpu, N> scene(*tables_, position, position.at(target).colour());
        bool attacked = false;
        Set leaving{};
        Set entering{};
        for (const Square from : scene.potential_attackers(target)) {
            const PieceTable<N>& table = scene.table_on(from);
            if (table.irregular) {
                const Set involved =
                    Set::from(tables_->store.squares_involved(table.piece, from, target));
                attacked = attacked || tables_->store.attacks(position, from, target);
                leaving |= involved;
                entering |= involved;
                continue;
            }
            const Uses use = use_against(table, position.at(target));
            const Set screens = scene.screens_for(table, scene.occupied);
            for (const PathMask<N>& path : tables_->paths(table, from, target)) {
                const Set blockers = path.empty & scene.occupied;
                const Set missing = path.full - screens;
                if ((path.uses & use) == 0 || blockers.several() || missing.several()) continue;
                leaving |= blockers;
                if (blockers.any()) continue;
                entering |= missing;
                if (missing.any()) continue;
                attacked = true;
                leaving |= path.full | Set::of(from);
                entering |= path.empty | path.full | Set::of(from);
            }
        }
        return {attacked, leaving.to_set(), entering.to_set()};
    }

    [[nodiscard]] std::optional<SquareSet> king_danger_squares(const Position& position,
                                                               Square royal) const override {
        const Scene<Cpu, N> scene(*tables_, position, position.at(royal).colour());
        const Set filled = scene.occupied - Set::of(royal);
        Set attacked{};
        for (const Square from : scene.enemy) {
            const PieceTable<N>& table = scene.table_on(from);
            if (table.irregular || table.restricted) return std::nullopt;
            attacked |= look_up<Cpu>(table.check_table(), from, filled).capture;
        }
        return attacked.to_set();
    }

    [[nodiscard]] bool could_attack(Piece piece, Square from, Square target) const override {
        return tables_->origins_attacking(piece.colour(), target)[piece.type()].has(from);
    }

    [[nodiscard]] bool could_take_en_passant(const Position& position) const override {
        return en_passant_takers(Scene<Cpu, N>(*tables_, position, position.side())).any();
    }

    [[nodiscard]] SquareSet passed_squares(const Position& position,
                                           const Move& move) const override {
        return tables_->store.passed_squares(position, move);
    }

private:
    [[nodiscard]] Uses use_against(const PieceTable<N>& attacker, Piece victim) const {
        const Rules& rules = tables_->rules;
        if (attacker.restricted && rules.of(attacker.piece).cannot_capture.contains(victim))
            return 0;
        return rules.royals[victim.colour()].contains(victim.type()) ? checks : captures;
    }

    std::shared_ptr<const Tables<N>> tables_;
};

}  // namespace legwork::fast
