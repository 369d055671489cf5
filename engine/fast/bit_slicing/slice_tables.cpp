#include "engine/fast/bit_slicing/slice_tables.hpp"

#include <algorithm>

#include "engine/referee/mechanism.hpp"

namespace legwork::fast {
namespace {

/// Calls ordinary what most of the side's pieces answer to the questions that enemy attacks ask.
void find_special_screens(SliceTables& tables, Colour side) {
    const TypeSet types = tables.rules.all_types();
    PlaneSet asked = 0;
    for (const PieceType type : types) asked |= tables.of({opponent(side), type}).attacks.planes;
    const auto answers = [&](PieceType type) {
        return static_cast<PlaneSet>(tables.planes[side].true_of({side, type}) & asked);
    };
    std::vector<PlaneSet> all;
    for (const PieceType type : types) all.push_back(answers(type));
    const PlaneSet ordinary = *std::ranges::max_element(
        all, {}, [&](PlaneSet one) { return std::ranges::count(all, one); });
    tables.ordinary_planes[side] = ordinary;
    for (const PieceType type : types) {
        SlicedPiece& piece = tables.pieces[Piece(side, type).index()];
        for (const PieceType arrives : piece.trees.arrivals)
            piece.is_special_screen |= answers(arrives) != ordinary;
    }
}

}  // namespace

SliceTables::SliceTables(const Rules& variant, KernelRules kernel_rules)
    : rules(variant),
      kernel(std::move(kernel_rules)),
      squares(variant.board.squares()),
      planes{Planes(variant, white), Planes(variant, black)},
      pieces(2 * variant.types.size() + 2),
      may_need_listing(mechanisms_with(variant, hook::needs_listing)),
      watchers(mechanisms_with(variant, hook::judge_lanes | hook::filter_lanes)),
      restraints(mechanisms_with(variant, hook::lets_take_in_lanes)),
      leaves_leftovers(rule_with_leftovers(variant)),
      treats_royals_alike(restraints.empty()),
      captures_have_side_effects(has_effect(variant, &Effects::changes_other_squares)),
      plays_capturing_replies(!side_effects_outside_lanes(variant).empty()),
      has_decisive_squares(!mechanisms_with(variant, hook::decisive_squares).empty()) {
    std::erase_if(may_need_listing, [](const Mechanism* one) { return one->is_bit_sliced(); });
    const KernelRules::Trades& trades = kernel.trades;
    royal_leaps_are_free = !captures_have_side_effects && trades.protected_types.empty() &&
                           std::ranges::none_of(watchers, [](const Mechanism* one) {
                               return one->effects().changes_replies;
                           });
    const bool zones_change = !mechanisms_with(rules, hook::drop_squares).empty();
    for (const Colour side : colours) {
        attack_squares[side].resize(squares);
        unsliced_drops[side] =
            zones_change ? rules.all_types() : kernel.royal_drops[side] | kernel.forced_drops[side];
        const TypeSet all = rules.all_types();
        const auto plane_of_enemies = [&](TypeSet types) {
            return planes[side].plane_of(Planes::pieces(opponent(side), types));
        };
        if (trades.bars_near) protected_enemy[side] = plane_of_enemies(trades.protected_types);
        if (trades.bars_distant)
            worthy[side] = plane_of_enemies(
                all - trades.unworthy - (trades.bars_near ? trades.protected_types : TypeSet{}));
        if (!kernel.blast_survivors) continue;
        const TypeSet mortal = all - *kernel.blast_survivors;
        explodes[side] =
            planes[side].plane_of(Planes::pieces(white, mortal) | Planes::pieces(black, mortal));
    }
}

const char* SliceTables::add(Piece piece, const PathsByOrigin& paths, Piece alike) {
    const Colour side = piece.colour();
    SlicedPiece& own = pieces[piece.index()];
    if (const char* obstacle =
            build_trees(rules, kernel, planes[side], steps, piece, paths, own.trees))
        return obstacle;
    own.piece = piece;
    own.royalty = rules.of(piece).royalty;
    own.survives_blasts = kernel.blast_survivors && kernel.blast_survivors->contains(piece);
    const TypeSet royals = rules.royals[opponent(side)];
    const TypeSet hunted = royals.empty() ? kernel.trades.protected_types : royals;
    own.attacks = AttackIndex(rules, planes[opponent(side)], piece,
                              kernel.pieces[piece.index()].gives_no_check ? TypeSet{} : hunted,
                              paths, of(alike).attacks);
    treats_royals_alike &= own.attacks.takes_every_target || own.attacks.victims.empty();
    for (const Square target : SquareSet::all(rules.board))
        attack_squares[opponent(side)][target] |=
            own.attacks.origins[target] | own.attacks.stops_before[target];
    if (!kernel.pieces[piece.index()].limit.family.empty())
        limited_promotions[side].insert(piece.type());
    const bool overflowed = planes[white].overflowed() || planes[black].overflowed();
    return overflowed ? "brings the different questions about a square to more than 16" : nullptr;
}

void SliceTables::finish(const CommonTables& common_tables) {
    common = common_tables;
    for (const Colour side : colours) {
        find_special_screens(*this, side);
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const Piece content = Piece::with_index(static_cast<int>(index));
            const SlicedPiece& piece = pieces[index];
            contents[side].push_back({&piece, piece.trees.from.data(), piece.attacks.targets.data(),
                                      planes[side].true_of(content), piece.royalty != Royalty::none,
                                      content.is_piece() && rules.of(content).takes_en_passant});
        }
    }
}

}  // namespace legwork::fast
