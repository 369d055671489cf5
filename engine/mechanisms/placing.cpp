

#include "engine/mechanisms/flipping.hpp"
#include "engine/mechanisms/registry.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

enum class PlacingRule : std::uint8_t { beside_friend, apart, enclosing, falling };

/// Ties a drop to the pieces that are already on the board.
class Placing final : public Mechanism {
public:
    Placing(const Rules& rules, const Setting& setting)
        : Mechanism("placing", hook::sift_moves, Shortcuts::none), neighbours_(rules.board) {
        setting.expect_keys({"rule", "opening"});
        rule_ = static_cast<PlacingRule>(setting.at("rule").as_choice(
            {"beside_friend", "apart_from_enemy", "enclosing", "falling"}));
        if (const Setting* opening = setting.find("opening")) {
            opening_ = read_zone(rules.board, *opening);
        }
    }

    void sift_moves(const Ply& ply, MoveList& moves) const override {
        const SquareSet& opening = opening_[ply.side];
        const bool in_opening = opening.intersects(ply.position.vacant());
        std::erase_if(moves, [&](const Move& move) {
            return move.kind == MoveKind::drop &&
                   !(in_opening ? opening.contains(move.to) : allows(ply, move.to));
        });
    }

private:
    

    [[nodiscard]] bool allows(const Ply& ply, Square square) const {
        const Position& position = ply.position;
        switch (rule_) {
            case PlacingRule::beside_friend:
                return stands_beside(position, neighbours_, square, ply.side);
            case PlacingRule::apart:
                return !any_direction(orthogonal_step_count, [&](std::size_t direction) {
                    const Square next = neighbours_.next(square, direction);
                    return next != no_square && position.at(next).belongs_to(opponent(ply.side));
                });
            case PlacingRule::enclosing:
                return any_direction(king_steps.size(), [&](std::size_t direction) {
                    return enclosed_count(position, neighbours_, square, direction, ply.side) > 0;
                });
            case PlacingRule::falling: {
 const Square below = position.board().step(square, {0, -1});
 return below == no_square || !position.at(below).is_none();
 }
        }
        return false;
    }

    template <class Test>
    static bool any_direction(std::size_t directions, const Test& holds) {
        for (std::size_t direction = 0; direction < directions; ++direction) {
            if (holds(direction)) return true;
        }
        return false;
    }

    Neighbours neighbours_;
    PlacingRule rule_;
    ByColour<SquareSet> opening_;
};

}  // namespace

MechanismPointer read_placing(const Rules& rules, const Setting& setting) {
    return std::make_shared<Placing>(rules, setting);
}

}  // namespace legwork
