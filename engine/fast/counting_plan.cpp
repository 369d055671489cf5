// Chooses how a variant is counted.

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/fast/fast_generator.hpp"
#include "engine/referee/mechanism.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork::fast {
namespace {

std::string the_rule(const Mechanism& mechanism) {
    return "the rule " + in_quotes(mechanism.key());
}

std::string the_piece(const Rules& rules, Piece piece, const char* obstacle) {
    return "the " + rules.of(piece).name + ", which " + obstacle;
}

/// A side effect leaves the number of legal moves alone, unless it can expose a royal piece.
bool may_expose_royals(const Rules& rules, const Effects& effects) {
    return effects.changes_other_squares && rules.has_royals();
}

/// Returns the first mechanism that rules out bit-slicing, or "". One that is not bit-sliced may
/// act only through its decisive squares and its doubtful lanes.
std::string obstacle_to_slicing(const Rules& rules) {
    for (const auto& mechanism : rules.mechanisms) {
        const Effects& effects = mechanism->effects();
        const bool can_be_ignored = !effects.changes_moves && !effects.changes_replies &&
                                    !effects.keeps_turn && !may_expose_royals(rules, effects);
        if (!mechanism->is_bit_sliced() && !can_be_ignored) return the_rule(*mechanism);
    }
    // The kernel judges a move for check under one such rule at a time.
    std::vector<const Mechanism*> special = side_effects_outside_lanes(rules);
    if (const auto restraints = mechanisms_with(rules, hook::lets_take_in_lanes);
        !restraints.empty()) {
        special.push_back(restraints.front());
        for (const auto& mechanism : rules.mechanisms) {
            if (mechanism->effects().fills_origin && !mechanism->effects().changes_other_squares)
                special.push_back(mechanism.get());
        }
    }
    if (special.size() > 1 && rules.has_royals())
        return the_rule(*special[0]) + " together with " + the_rule(*special[1]);
    return "";
}

/// Whether the piece's paths would allow it more than its rules do. See `Path::hops_a_victim`.
bool has_inexact_paths(const PieceRules& piece, const PathsByOrigin& paths) {
    return !piece.cannot_hop.empty() &&
           std::ranges::any_of(paths, [](const std::vector<Path>& from_one_square) {
               return std::ranges::any_of(from_one_square, &Path::hops_a_victim);
           });
}

/// Returns the count that bitboards can make. If that is not the plain one, it also returns why.
std::pair<BulkMode, std::string> choose_bulk_mode(const Rules& rules, const KernelRules& kernel) {
    std::vector<std::pair<BulkMode, std::string>> special;
    for (const auto& mechanism : rules.mechanisms) {
        const Effects& effects = mechanism->effects();
        const bool exposes = may_expose_royals(rules, effects);
        if (effects.changes_moves || (exposes && effects.on_quiet_moves))
            return {BulkMode::none, the_rule(*mechanism)};
        if (exposes && special.empty())
            special.emplace_back(BulkMode::side_effects, the_rule(*mechanism));
    }
    if (kernel.free_walls) special.emplace_back(BulkMode::free_walls, "walls");
    if (kernel.forced_capture) special.emplace_back(BulkMode::forced_capture, "forced captures");
    // The kernel has a count for each of these, but none for two at once.
    if (special.size() > 1)
        return {BulkMode::none, special[0].second + " together with " + special[1].second};

    // Pins and checks are found for each piece as it stands, and for any royal victim.
    const auto promotes = [](const KernelRules::OfPiece& piece) { return !piece.offers.empty(); };
    const bool pieces_change = kernel.has_drops || std::ranges::any_of(kernel.pieces, promotes);
    for (const Piece piece : every_piece(rules)) {
        const PieceRules& own = rules.of(piece);
        if (!(own.cannot_capture & rules.royals[opponent(piece.colour())]).empty())
            return {BulkMode::none, the_piece(rules, piece, "cannot take a royal piece")};
        if (!own.cannot_hop.empty() && pieces_change)
            return {BulkMode::none, the_piece(rules, piece, "cannot hop some pieces")};
    }
    if (special.empty()) return {BulkMode::plain, ""};
    return special[0];
}

/// Returns what keeps one of the pieces from being counted in lanes, or "" if all were added.
std::string add_to_slices(const Rules& rules, const PathStore::PiecePaths& group,
                          SliceTables& slices) {
    for (const Piece piece : group.pieces) {
        if (const char* obstacle = slices.add(piece, group.kept, group.pieces.front()))
            return the_piece(rules, piece, obstacle);
    }
    return "";
}

}  // namespace

CountingPlan plan_counting(const Rules& rules) {
    if (rules.board.squares() > max_fast_squares)
        return {
            {.reason = "a board of more than " + std::to_string(max_fast_squares) + " squares"}};
    PathStore store(rules);
    if (store.is_far_too_large()) return {{.reason = "pieces with too many paths in all"}};

    CountingPlan plan{.kernel = kernel_rules(rules)};
    plan.common = CommonTables(rules, plan.kernel);
    std::string not_sliced = obstacle_to_slicing(rules);
    plan.stones = make_stone_tables(rules);
    if (not_sliced.empty() && !plan.stones)
        plan.slices = std::make_unique<SliceTables>(rules, plan.kernel);
    // Whether a piece fits the tables shows only as they are built.
    for (PathStore::PiecePaths& group : store.groups()) {
        if (const char* obstacle = store.expand(group))
            return {{.reason = the_piece(rules, group.pieces.front(), obstacle)}};
        for (const Piece piece : group.pieces) {
            if (has_inexact_paths(rules.of(piece), group.kept))
                return {{.reason = the_piece(
                             rules, piece,
                             "hops the piece that it takes, but cannot hop every piece")}};
            plan.common.add(piece, group.kept);
        }
        if (plan.slices) not_sliced = add_to_slices(rules, group, *plan.slices);
        if (!not_sliced.empty()) plan.slices.reset();
        store.separate_plain_paths(group);
    }
    plan.paths = std::move(store);
    plan.common.finish();

    const auto [bulk_mode, not_in_bulk] = choose_bulk_mode(rules, plan.kernel);
    plan.bulk_mode = bulk_mode;
    if (plan.stones) {
        plan.choice.method = CountingMethod::stones;
        return plan;
    }
    if (plan.slices) {
        plan.slices->finish(plan.common);
        plan.choice.method = CountingMethod::bit_slicing;
        return plan;
    }
    plan.choice.method = bulk_mode == BulkMode::none           ? CountingMethod::move_lists
                         : bulk_mode == BulkMode::side_effects ? CountingMethod::partial_bitboards
                                                               : CountingMethod::bitboards;
    plan.choice.reason = not_sliced;
    if (plan.choice.method != CountingMethod::bitboards && not_in_bulk != not_sliced)
        plan.choice.reason += "; " + not_in_bulk;
    return plan;
}

}  // namespace legwork::fast
