#include <algorithm>

#include "engine/mechanisms/parts/path_table.hpp"
#include "engine/mechanisms/parts/restraint.hpp"

namespace legwork {
namespace {

/// A piece captures, and gives check, only while a friend observes it.
class Patrol final : public Restraint {
public:
    explicit Patrol(Setup& setup)
        : Restraint(setup), paths_(setup.rules, all_pieces(setup.rules), setting()) {}

    void link(const Rules& rules) override {
        for (const auto& mechanism : rules.mechanisms) {
            const auto* restraint = dynamic_cast<const Restraint*>(mechanism.get());
            if (restraint != nullptr && restraint->silences_observers())
                silencers_.push_back(restraint);
        }
    }

    [[nodiscard]] bool lets_take(const Position& position, Square from,
                                 Square /*target*/) const override {
        for (const Square square : position.squares(position.at(from).colour())) {
            if (square != from && paths_.observes(position, square, from) &&
                !is_silenced(position, square, from))
                return true;
        }
        return false;
    }

    [[nodiscard]] SquareSet influences(const Position& position, Square from,
                                       Square /*target*/) const override {
        SquareSet squares;
        for (const Square square : position.squares(position.at(from).colour())) {
            const PathsFromSquare& reach = paths_.reach(position.at(square), square);
            if (!reach.targets.contains(from)) continue;
            squares |= squares_toward(reach.paths, from) | SquareSet::of(square);
            for (const Restraint* rule : silencers_)
                squares |= rule->influences(position, square, from);
        }
        return squares;
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        std::erase_if(moves, [&](const Move& move) {
            return (binds_all_moves_ ? moves_a_piece(move) : move.captures()) &&
                   !lets_take(context.position, move.from, move.to);
        });
    }

private:
    [[nodiscard]] bool is_silenced(const Position& position, Square observer,
                                   Square observed) const {
        return std::ranges::any_of(silencers_, [&](const Restraint* rule) {
            return !rule->lets_take(position, observer, observed);
        });
    }

    PathTable paths_;
    std::vector<const Restraint*> silencers_;
    const bool binds_all_moves_ = setting().choice("moves", {"captures", "all"}) == 1;
};

}  // namespace

MechanismKind patrol_kind() {
    return kind_of<Patrol>(
        {.boards = Boards::any,
         .options = "moves",
         .objection = "is made by a piece that no friend observes",
         .conflicts = {{"indirect_capture",
                        "no agreed rule says what a piece that captures indirectly observes"}}});
}

}  // namespace legwork
