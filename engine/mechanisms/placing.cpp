#include "engine/mechanisms/placing.hpp"

#include "engine/mechanisms/registry.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {

Placing::Placing(const Rules& rules, const Setting& setting)
    : Mechanism("placing", 0, Shortcuts::last_ply), neighbours_(rules.board) {
    setting.expect_keys({"rule", "opening"});
    rule_ = static_cast<Rule>(setting.at("rule").as_choice(
        {"beside_friend", "apart_from_enemy", "enclosing", "falling"}));
    if (const Setting* opening = setting.find("opening"))
        opening_ = read_zone(rules.board, *opening);
}

SquareSet Placing::allowed_squares(const Position& position, Colour side) const {
    if (opening_[side].intersects(position.vacant())) return opening_[side];
    switch (rule_) {
        case Rule::beside_friend:
            return next_to(position.squares(side), king_steps.size());
        case Rule::apart:
            return position.vacant() -
                   next_to(position.squares(opponent(side)), orthogonal_step_count);
        case Rule::enclosing:
            return enclosing_squares(position, side);
        case Rule::falling:
            // The first direction is upward.
            return position.vacant() - next_to(position.vacant(), 1);
    }
    return {};
}

SquareSet Placing::next_to(const SquareSet& squares, std::size_t directions) const {
    SquareSet found;
    for (const Square square : squares) {
        for (std::size_t direction = 0; direction < directions; ++direction) {
            const Square next = neighbours_.next(square, direction);
            if (next != no_square) found.insert(next);
        }
    }
    return found;
}

SquareSet Placing::enclosing_squares(const Position& position, Colour side) const {
    SquareSet found;
    for (const Square anchor : position.squares(side)) {
        for (std::size_t direction = 0; direction < king_steps.size(); ++direction) {
            const Square first = neighbours_.next(anchor, direction);
            Square end = first;
            while (end != no_square && position.at(end).belongs_to(opponent(side))) {
                end = neighbours_.next(end, direction);
            }
            if (end != first && end != no_square) found.insert(end);
        }
    }
    return found;
}

MechanismPointer read_placing(const Rules& rules, const Setting& setting) {
    return std::make_shared<Placing>(rules, setting);
}

}  // namespace legwork
