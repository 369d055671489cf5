#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/fen/fields.hpp"
#include "engine/referee/referee.hpp"
#include "engine/referee/reference_geometry.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// Whether a mechanism can turn a piece of the first types into one of the second.
bool can_turn(const Rules& rules, Colour colour, TypeSet from, TypeSet to) {
    return !(outcomes_of(rules, colour, from) & to).empty();
}

std::string own_king_count_problem(const Position& position, Colour colour) {
    const Rules& rules = position.rules();
    const TypeSet kings = rules.kings(colour);
    if (kings.empty()) return "";
    const TypeSet others = rules.all_types() - kings;
    const int expected = rules.start_squares(colour, kings).size();
    const int found = position.count(colour, kings);
    const std::string& name = rules.of({colour, *kings}).name;
    if (found == 0 && expected > 0) {
        const bool can_be_lost = has_effect(rules, &Effects::may_remove_royal) ||
                                 !position.types_in_hand(colour).empty() ||
                                 can_turn(rules, colour, kings, others);
        if (!can_be_lost)
            return std::string(colour_name(colour)) + " has no " + name + " in the FEN";
    }
    if (found <= std::max(expected, 1)) return "";
    const Placement start = read_placement(rules, words(rules.start_fen).at(0));
    // A king that is destroyed can come back from the other side's hand.
    const bool can_be_gained =
        can_turn(rules, colour, others, kings) || has_effect(rules, &Effects::creates_pieces) ||
        (has_effect(rules, &Effects::may_remove_royal) && has_effect(rules, &Effects::uses_hand));
    const auto is_king = [&](Piece piece) { return kings.contains(piece, colour); };
    if (can_be_gained || found <= expected + std::ranges::count_if(start.hand, is_king)) return "";
    return std::string(colour_name(colour)) + " has " + std::to_string(found) + " of the royal " +
           name + " in the FEN, more than " + rules.name + " allows";
}

bool may_have_lost_a_royal(const Position& position, Colour colour) {
    const Rules& rules = position.rules();
    const TypeSet royals = rules.royals[colour];
    for (const PieceType type : royals) {
        const TypeSet kind = rules.types[type].spares;
        const int at_start = rules.start_squares(colour, kind).size();
        const int most_guarded = 1 + rules.of({colour, type}).spare_royals;
        if (position.count(colour, kind) < std::max(at_start, most_guarded)) return true;
    }
    return has_effect(rules, &Effects::uses_hand) ||
           can_turn(rules, colour, rules.all_types() - royals, royals);
}

void check_waiting_side(Position& position) {
    const Rules& rules = position.rules();
    const Colour idle = opponent(position.side());
    // A move that destroys the enemy's king is legal even in check.
    if (has_effect(rules, &Effects::may_remove_royal) &&
        may_have_lost_a_royal(position, position.side()))
        return;
    const Referee referee(rules, std::make_shared<ReferenceGeometry>());
    for (const Square king : position.squares(idle, rules.kings(idle))) {
        if (!referee.royal_safety()->threatened(referee.geometry(), position, king)) continue;
        if (referee.ending(position) != nullptr) return;
        throw InputError(std::string(colour_name(idle)) + "'s " + rules.of(position.at(king)).name +
                         " on " + rules.board.name(king) + " is in check, but it is " +
                         colour_name(position.side()) + "'s move");
    }
}

}  // namespace

std::string king_count_problem(const Position& position) {
    const std::string problem = own_king_count_problem(position, white);
    return problem.empty() ? own_king_count_problem(position, black) : problem;
}

void validate_position(Position& position, bool any_kings) {
    const Rules& rules = position.rules();
    if (!(position.types_in_hand(white) | position.types_in_hand(black)).empty() &&
        !has_effect(rules, &Effects::uses_hand)) {
        throw InputError("the FEN has pieces in hand, but " + rules.name +
                         " has neither drops nor gating");
    }
    for (const auto& mechanism : rules.mechanisms) mechanism->validate(position);
    if (const std::string problem = king_count_problem(position); !problem.empty() && !any_kings)
        throw InputError(problem);
    check_waiting_side(position);
}

}  // namespace legwork
