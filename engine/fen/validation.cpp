#include "engine/fen/validation.hpp"

#include "engine/fen/placement.hpp"
#include "engine/generator/reference_geometry.hpp"
#include "engine/mechanisms/promotion.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

bool promotion_makes(const Rules& rules, Colour colour, TypeSet kings) {
    const auto* promotion = rules.mechanism<Promotion>();
    if (promotion == nullptr) return false;
    for (const PieceType type : rules.all_types() - kings) {
        for (const Promotion::Offer& offer : promotion->offers({colour, type})) {
            for (const Piece choice : offer.choices) {
                if (kings.contains(choice)) return true;
            }
        }
    }
    return false;
}

void check_king_count(const Position& position, Colour colour) {
    const Rules& rules = position.rules();
    const TypeSet kings = rules.kings(colour);
    if (kings.empty()) return;
    int expected = 0;
    for (const Piece piece : rules.start_array) {
        expected += piece.belongs_to(colour) && kings.contains(piece) ? 1 : 0;
    }
    const int found = position.count(colour, kings);
    const std::string name = rules.of({colour, *kings}).name;
    const bool can_be_lost = rules.uses("explosion") || !position.types_in_hand(colour).empty();
    if (found == 0 && expected > 0 && !can_be_lost) {
        throw InputError(std::string(colour_name(colour)) + " has no " + name + " in the FEN");
    }
    // A king that is blown up can come back from the other side's hand.
    const bool can_be_gained =
        promotion_makes(rules, colour, kings) || (rules.uses("explosion") && rules.uses("drops"));
    if (found > std::max(expected, 1) && !can_be_gained) {
        throw InputError(std::string(colour_name(colour)) + " has " + std::to_string(found) +
                         " of the royal " + name + " in the FEN, more than " + rules.name +
                         " allows");
    }
}

void check_idle_side(Position& position) {
    const Rules& rules = position.rules();
    const Colour idle = opponent(position.side());
    // A move that blows up the enemy's king is legal even in check.
    if (rules.uses("explosion") &&
        position.count(position.side(), rules.royals[position.side()]) == 0)
        return;
    const auto geometry = std::make_shared<ReferenceGeometry>();
    for (const Square king : position.squares(idle, rules.kings(idle))) {
        if (!geometry->attacked(position, king)) continue;
        const Referee referee(rules, geometry);
        if (!referee.in_check(position, idle) || referee.ending(position) != nullptr) return;
        throw InputError(std::string(colour_name(idle)) + "'s " + rules.of(position.at(king)).name +
                         " on " + rules.board.name(king) + " is in check, but it is " +
                         colour_name(position.side()) + "'s move");
    }
}

}  // namespace

void validate_position(Position& position) {
    for (const Colour colour : colours) {
        if (!position.types_in_hand(colour).empty() && !has_hands(position.rules())) {
            throw InputError("the FEN has pieces in hand, but " + position.rules().name +
                             " has neither drops nor gating");
        }
        check_king_count(position, colour);
    }
    check_idle_side(position);
}

}  // namespace legwork
