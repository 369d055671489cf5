#include <algorithm>

#include "engine/mechanisms/flipping.hpp"
#include "engine/mechanisms/registry.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

enum class PlacingRule : std::uint8_t { beside_friend, apart, enclosing, falling, sliding };

/// Ties a drop to the pieces that are already on the board.
class Placing final : public Mechanism {
public:
    Placing(const Rules& rules, const Setting& setting)
        : Mechanism("placing", hook::sift_moves, Shortcuts::none), neighbours_(rules.board) {
        setting.expect_keys({"rule", "opening"});
        rule_ = static_cast<PlacingRule>(setting.at("rule").as_choice(
            {"beside_friend", "apart_from_enemy", "enclosing", "falling", "sliding"}));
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
    static constexpr std::size_t downward = 2;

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
            case PlacingRule::falling:
                return is_stopped(position, square, downward);
            case PlacingRule::sliding:
                return any_direction(orthogonal_step_count, [&](std::size_t direction) {
                    const std::size_t back = (direction + 2) % orthogonal_step_count;
                    return is_last_vacancy(position, square, direction) &&
                           position.at(end_of_line(square, back)).is_none();
                });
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

    [[nodiscard]] bool is_stopped(const Position& position, Square square,
                                  std::size_t direction) const {
        const Square next = neighbours_.next(square, direction);
        return next == no_square || !position.at(next).is_none();
    }

    [[nodiscard]] bool is_last_vacancy(const Position& position, Square square,
                                       std::size_t direction) const {
        while ((square = neighbours_.next(square, direction)) != no_square) {
            if (position.at(square).is_none()) return false;
        }
        return true;
    }

    [[nodiscard]] Square end_of_line(Square square, std::size_t direction) const {
        while (neighbours_.next(square, direction) != no_square) {
            square = neighbours_.next(square, direction);
        }
        return square;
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
