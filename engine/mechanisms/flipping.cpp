#include <algorithm>

#include "engine/board/neighbours.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// How many enemy pieces lie in an unbroken line from `square` to a piece of `side`.
int enclosed_count(const Position& position, const Neighbours& neighbours, Square square,
                   std::size_t direction, Colour side) {
    for (int count = 0;; ++count) {
        square = neighbours.next(square, direction);
        if (square == no_square || !position.at(square).is_piece()) return 0;
        if (position.at(square).colour() == side) return count;
    }
}

bool stands_beside(const Position& position, const Neighbours& neighbours, Square square,
                   Colour side) {
    return std::ranges::any_of(neighbours.around(square),
                               [&](Square next) { return position.at(next).belongs_to(side); });
}

/// Enemy pieces near the destination change sides.
class Flipping final : public Mechanism {
public:
    explicit Flipping(Setup& setup)
        : Mechanism(setup, {.changes_replies = true,
                            .changes_other_squares = true,
                            .on_quiet_moves = true,
                            .creates_pieces = true}),
          neighbours_(setup.rules.board) {}

    void after_move(const Context& context, const Move& move) const override {
        Position& position = context.position;
        if (move.kind == MoveKind::pass) return;
        if (rule_ == FlipRule::adjacent_supported && move.kind == MoveKind::drop &&
            !stands_beside(position, neighbours_, move.to, context.side)) {
            return;
        }
        // Lines can cross on a ring, so all are found before any piece changes sides.
        SquareSet flipped;
        for (std::size_t direction = 0; direction < king_steps.size(); ++direction) {
            int length =
                rule_ == FlipRule::enclosed
                    ? enclosed_count(position, neighbours_, move.to, direction, context.side)
                    : 1;
            for (Square square = move.to; length > 0; --length) {
                square = neighbours_.next(square, direction);
                if (square == no_square || !position.at(square).belongs_to(opponent(context.side)))
                    break;
                flipped.insert(square);
            }
        }
        for (const Square square : flipped)
            position.put(square, {context.side, position.at(square).type()});
    }

    [[nodiscard]] bool describe_stones(const Rules& rules, StoneRules& stones) const override {
        stones.flipping = rule_;
        return rules.types.size() == 1;
    }

private:
    Neighbours neighbours_;
    const FlipRule rule_ =
        static_cast<FlipRule>(setting().as_choice({"enclosed", "adjacent", "adjacent_supported"}));
};

}  // namespace

MechanismKind flipping_kind() {
    return kind_of<Flipping>(
        {.boards = Boards::square_grid,
         .is_isotropic = true,
         .conflicts = {{"royal", "a royal piece cannot change sides"},
                       {"explosion", "both act on the neighbours of the destination"}}});
}

}  // namespace legwork
