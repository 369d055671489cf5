#include <algorithm>

#include "engine/board/neighbours.hpp"
#include "engine/mechanisms/registry.hpp"

namespace legwork {
namespace {

enum class FlipRule : std::uint8_t { enclosed, adjacent, adjacent_supported };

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
    const std::span<const Square> around = neighbours.around(square);
    return std::any_of(around.begin(), around.end(),
                       [&](Square next) { return position.at(next).belongs_to(side); });
}

/// Enemy pieces near the destination change sides.
class Flipping final : public Mechanism {
public:
    Flipping(const Rules& rules, const Setting& setting)
        : Mechanism("flipping", hook::after_move, Shortcuts::last_ply),
          neighbours_(rules.board),
          rule_(static_cast<FlipRule>(
              setting.as_choice({"enclosed", "adjacent", "adjacent_supported"}))) {}

    void after_move(const Ply& ply, const Move& move) const override {
        Position& position = ply.position;
        if (move.kind == MoveKind::pass) return;
        if (rule_ == FlipRule::adjacent_supported && move.kind == MoveKind::drop &&
            !stands_beside(position, neighbours_, move.to, ply.side)) {
            return;
        }
        for (std::size_t direction = 0; direction < king_steps.size(); ++direction) {
            int length = rule_ == FlipRule::enclosed
                             ? enclosed_count(position, neighbours_, move.to, direction, ply.side)
                             : 1;
            for (Square square = move.to; length > 0; --length) {
                square = neighbours_.next(square, direction);
                if (square == no_square || !position.at(square).belongs_to(opponent(ply.side)))
                    break;
                position.put(square, {ply.side, position.at(square).type()});
            }
        }
    }

private:
    Neighbours neighbours_;
    FlipRule rule_;
};

}  // namespace

MechanismPointer read_flipping(const Rules& rules, const Setting& setting) {
    return std::make_shared<Flipping>(rules, setting);
}

}  // namespace legwork
