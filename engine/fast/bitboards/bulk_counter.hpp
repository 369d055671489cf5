#pragma once

#include "engine/fast/bitboards/blast_count.hpp"
#include "engine/fast/bitboards/drop_rules.hpp"
#include "engine/fast/bitboards/table_geometry.hpp"

namespace legwork::fast {

/// Counts in bulk wherever the variant and the position allow it, and lists moves elsewhere.
template <class Cpu, int N>
class BulkCounter final : public MoveCounter {
public:
    BulkCounter(std::shared_ptr<const Referee> referee, std::shared_ptr<const Tables<N>> tables)
        : MoveCounter(std::move(referee)), tables_(std::move(tables)) {}

    [[nodiscard]] std::uint64_t moves(Position& position) const override {
        const Tables<N>& tables = *tables_;
        const Colour side = position.side();
        if (referee().ending(position) != nullptr) return 0;
        const Scene<Cpu, N> scene(tables, position, side);
        const Bits<N> listed = scene.placed(side, tables.listed_types[side]);
        const Bits<N> takers = en_passant_takers(scene) - listed;
        if (needs_list(scene, position) ||
            (tables.kernel.forced_capture && (listed | takers).any()))
            return MoveCounter::moves(position);
        const TypeSet droppable = tables.kernel.droppable(position, side);
        if (const TypeSet forced = droppable & tables.kernel.forced_drops[side]; !forced.empty()) {
            const std::optional<int> drops = tables.bulk_mode == BulkMode::plain
                                                 ? count_forced_drops(scene, forced)
                                                 : std::nullopt;
            return drops.value_or(0) != 0 ? *drops : MoveCounter::moves(position);
        }
        if (!(droppable & tables.kernel.royal_drops[side]).empty())
            return MoveCounter::moves(position);
        const bool castling_apart = castling_needs_referee(scene);
        MoveList& for_referee = empty_scratch_list();
        const BulkCount bulk = tables.bulk_mode == BulkMode::plain
                                   ? bulk_count(scene, !castling_apart)
                                   : bulk_count_by_rules(scene, !castling_apart, for_referee);
        if (bulk.moves == BulkCount::unknown) return MoveCounter::moves(position);

        std::uint64_t total = bulk.captures != 0 ? bulk.captures : bulk.moves;
        if (castling_apart && bulk.captures == 0) append_castlings(scene, for_referee);
        if (!for_referee.empty()) referee().keep_legal(position, for_referee);
        total += for_referee.size();
        if (listed.any()) total += moves_of(position, listed.to_set());
        if (takers.any()) total += moves_of(position, takers.to_set(), MoveKind::en_passant);
        if (may_pass(tables.kernel.passing[side], bulk.in_check, total != 0) && scene.own.any() &&
            bulk.captures == 0) {
            ++total;
        }
        return total;
    }

    void list(Position& position, MoveList& moves) const override {
        if (tables_->bulk_mode == BulkMode::side_effects || tables_->kernel.free_walls)
            return MoveCounter::list(position, moves);
        list_before_forced_capture(position, moves);
        if (tables_->kernel.forced_capture && std::ranges::any_of(moves, &Move::captures))
            std::erase_if(moves, [](const Move& move) { return !move.captures(); });
    }

private:
    void list_before_forced_capture(Position& position, MoveList& moves) const {
        const Tables<N>& tables = *tables_;
        const Colour side = position.side();
        const Scene<Cpu, N> scene(tables, position, side);
        const TypeSet special_drops =
            tables.kernel.royal_drops[side] | tables.kernel.forced_drops[side];
        const bool castling_apart = castling_needs_referee(scene);
        moves.clear();
        const bool is_listed =
            tables.kernel.passing[side] != PassRule::always &&
            (position.types_on_board(side) & tables.listed_types[side]).empty() &&
            (tables.kernel.droppable(position, side) & special_drops).empty() &&
            referee().ending(position) == nullptr && !needs_list(scene, position) &&
            bulk_list(scene, !castling_apart, moves);
        // With no move yet, the side may have to pass.
        if (!is_listed || moves.empty()) return MoveCounter::list(position, moves);
        MoveList& rest = empty_scratch_list();
        if (const Bits<N> takers = en_passant_takers(scene); takers.any()) {
            referee().moves_of(position, takers.to_set(), rest);
            std::ranges::copy_if(rest, std::back_inserter(moves), [](const Move& move) {
                return move.kind == MoveKind::en_passant;
            });
        }
        if (!castling_apart) return;
        rest.clear();
        append_castlings(scene, rest);
        referee().keep_legal(position, rest);
        moves.insert(moves.end(), rest.begin(), rest.end());
    }

    [[nodiscard]] LEGWORK_NEVER_INLINE static BulkCount bulk_count_by_rules(
        const Scene<Cpu, N>& scene, bool with_castling, MoveList& for_referee) {
        const BulkMode mode = scene.tables.bulk_mode;
        if (mode == BulkMode::side_effects) return bulk_count_with_blasts(scene, for_referee);
        const BulkCount bulk = bulk_count<true>(scene, with_castling);
        if (mode == BulkMode::forced_capture || bulk.moves == BulkCount::unknown) return bulk;
        // A quiet move leaves as many squares vacant as before, and a capture one more.
        return {bulk.moves * scene.position.count(Piece{}) + bulk.captures};
    }

    [[nodiscard]] bool needs_list(const Scene<Cpu, N>& scene, Position& position) const {
        return referee().needs_listing(position) ||
               (!tables_->kernel.no_drop_mate[scene.side].empty() &&
                !DropMateProof<Cpu, N>(scene).holds());
    }

    std::shared_ptr<const Tables<N>> tables_;
};

template <class Cpu, int N>
GeneratorParts bitboard_parts_of_width(const Rules& rules, CountingPlan& plan) {
    const auto tables = std::make_shared<const Tables<N>>(rules, plan);
    const auto referee =
        std::make_shared<Referee>(rules, std::make_shared<TableGeometry<Cpu, N>>(tables));
    if (plan.bulk_mode == BulkMode::none) return {referee, std::make_shared<MoveCounter>(referee)};
    return {referee, std::make_shared<BulkCounter<Cpu, N>>(referee, tables)};
}

/// Chooses the width of the bitboards, once, above every loop.
template <class Cpu>
GeneratorParts bitboard_parts(const Rules& rules, CountingPlan& plan) {
    if (rules.board.squares() <= 64) return bitboard_parts_of_width<Cpu, 1>(rules, plan);
    if (rules.board.squares() <= 128) return bitboard_parts_of_width<Cpu, 2>(rules, plan);
    return bitboard_parts_of_width<Cpu, 4>(rules, plan);
}

}  // namespace legwork::fast
