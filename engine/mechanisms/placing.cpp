#include <bitset>
#include <cstdlib>
#include <variant>

#include "engine/board/neighbours.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "legwork/count.hpp"

namespace legwork {
namespace {

/// Moves whole sets of squares by a king's step, as integers or bitsets that are wide enough.
template <class Set>
class Shifts {
public:
    explicit Shifts(const Board& board) {
        for (std::size_t direction = 0; direction < king_steps.size(); ++direction) {
            const Offset step = king_steps[direction];
            distances_[direction] = std::abs(step.ranks * board.files + step.files);
            for (const Square square : SquareSet::all(board))
                can_step_[direction] |= Set(board.step(square, step) != no_square ? 1 : 0)
                                        << square;
        }
    }

    /// By the index of the step. What would leave the board is lost.
    [[nodiscard]] Set stepped(const Set& squares, std::size_t direction) const {
        const Set stepping = squares & can_step_[direction];
        const Offset step = king_steps[direction];
        // The remainder spares the shift a test of its range.
        const int distance = static_cast<int>(distances_[direction] % 32);
        return step.ranks > 0 || (step.ranks == 0 && step.files > 0) ? stepping << distance
                                                                     : stepping >> distance;
    }

    [[nodiscard]] static Set narrowed(const SquareSet& squares) {
        Set set{};
        for (int word = 0; word < words; ++word) set |= Set(squares.word(word)) << (64 * word);
        return set;
    }
    [[nodiscard]] static SquareSet widened(const Set& set) {
        SquareSet squares;
        for (int word = 0; word < words; ++word)
            squares.set_word(word, lowest_word(set >> (64 * word)));
        return squares;
    }

private:
    static constexpr int words = (sizeof(Set) + 7) / 8;

    [[nodiscard]] static std::uint64_t lowest_word(const Set& set) {
        if constexpr (words <= 2) {
            return static_cast<std::uint64_t>(set);
        } else {
            return (set & Set(~0ULL)).to_ullong();
        }
    }

    static_assert(max_board_side + 1 < 32);

    std::array<std::size_t, king_steps.size()> distances_{};
    std::array<Set, king_steps.size()> can_step_{};
};

using AnyShifts =
    std::variant<Shifts<std::uint64_t>, Shifts<Count>, Shifts<std::bitset<max_squares>>>;

/// The narrowest that hold the board.
AnyShifts shifts_for(const Board& board) {
    if (board.squares() <= 64) return Shifts<std::uint64_t>(board);
    if (board.squares() <= 128) return Shifts<Count>(board);
    return Shifts<std::bitset<max_squares>>(board);
}

/// The squares one step from any of `squares`, in the first so many directions.
template <class Set>
SquareSet next_to(const Shifts<Set>& shifts, const SquareSet& squares, std::size_t directions) {
    const Set narrow = shifts.narrowed(squares);
    Set found{};
    for (std::size_t direction = 0; direction < directions; ++direction)
        found |= shifts.stepped(narrow, direction);
    return shifts.widened(found);
}

template <class Set>
SquareSet enclosing_squares(const Shifts<Set>& shifts, const Position& position, Colour side) {
    const Set enemies = shifts.narrowed(position.squares(opponent(side)));
    std::array<Set, king_steps.size()> ends;  // of the lines of enemies so far
    for (std::size_t direction = 0; direction < ends.size(); ++direction)
        ends[direction] =
            shifts.stepped(shifts.narrowed(position.squares(side)), direction) & enemies;
    // All directions go side by side, so that the end of a line is no branch to guess.
    Set found{};
    for (Set going_on = enemies; going_on != Set{};) {
        going_on = Set{};
        for (std::size_t direction = 0; direction < ends.size(); ++direction) {
            const Set next = shifts.stepped(ends[direction], direction);
            found |= next;
            going_on |= ends[direction] = next & enemies;
        }
    }
    return shifts.widened(found);
}

/// Ties a drop to the pieces that are already on the board.
class Placing final : public Mechanism {
public:
    explicit Placing(Setup& setup)
        : Mechanism(setup, {.changes_replies = true}), shifts_(shifts_for(setup.rules.board)) {
        if (const Setting* opening = setting().find("opening"))
            opening_ = read_zone(setup.rules.board, *opening);
    }

    [[nodiscard]] SquareSet drop_squares(const Position& position, Piece held) const override {
        const Colour side = held.colour();
        if (opening_[side].intersects(position.vacant())) return opening_[side];
        return std::visit([&](const auto& shifts) { return by_rule(shifts, position, side); },
                          shifts_);
    }

    [[nodiscard]] bool describe_stones(const Rules& /*rules*/, StoneRules& stones) const override {
        stones.placing = rule_;
        stones.opening = opening_;
        return true;
    }

    [[nodiscard]] bool has_symmetry(const Symmetry& symmetry) const override {
        const Offset upward{0, 1};
        return symmetry.keeps(opening_) &&
               (rule_ != PlacingRule::falling || symmetry(upward) == upward);
    }

private:
    template <class Set>
    [[nodiscard]] SquareSet by_rule(const Shifts<Set>& shifts, const Position& position,
                                    Colour side) const {
        switch (rule_) {
            case PlacingRule::beside_friend:
                return next_to(shifts, position.squares(side), king_steps.size());
            case PlacingRule::apart:
                return position.vacant() -
                       next_to(shifts, position.squares(opponent(side)), orthogonal_step_count);
            case PlacingRule::enclosing:
                return enclosing_squares(shifts, position, side);
            case PlacingRule::falling:
                // The first direction is upward.
                return position.vacant() - next_to(shifts, position.vacant(), 1);
        }
        return {};
    }

    AnyShifts shifts_;
    const PlacingRule rule_ = static_cast<PlacingRule>(setting().at("rule").as_choice(
        {"beside_friend", "apart_from_enemy", "enclosing", "falling"}));
    ByColour<SquareSet> opening_;
};

}  // namespace

MechanismKind placing_kind() {
    return kind_of<Placing>({.options = "rule opening",
                             .needs = {{"drops", "it only restricts where pieces are dropped"}}});
}

}  // namespace legwork
