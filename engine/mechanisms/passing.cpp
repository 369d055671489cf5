#include <algorithm>

#include "engine/referee/mechanism_kind.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

/// A side may give up its turn, though not in check or under compulsion. Two passes in a row end
/// the game.
class Passing final : public Mechanism {
public:
    explicit Passing(Setup& setup)
        : Mechanism(setup, Effects::none()), passes_(setup.declare({.name = "passes", .most = 2})) {
        for (const Colour colour : colours) {
            if (const Setting* own = for_side(&setting(), colour)) {
                when_[colour] =
                    static_cast<PassRule>(own->as_choice({"never", "always", "when_stuck"}));
            }
            own_effects().changes_replies |= when_[colour] == PassRule::when_stuck;
        }
        for (const Piece piece : every_piece(setup.rules)) {
            if (when_[piece.colour()] != PassRule::always || !has_null_move(setup.rules, piece))
                continue;
            setting().refuse("'passing' cannot be combined with the " + setup.rules.of(piece).name +
                             ", which can move and stay where it is: that is a pass too");
        }
        if (when_[white] == PassRule::never && when_[black] == PassRule::never) {
            setting().refuse("'passing' must be always or when_stuck, for at least one side");
        }
    }

    void link(const Rules& rules) override {
        filters_ = mechanisms_with(rules, hook::filter_moves);
    }

    [[nodiscard]] bool ends_game(const Context& context) const override {
        return context.position.turn().get(passes_) >= 2;
    }

    void close_list(const Context& context, MoveList& moves) const override {
        const bool challenged = std::ranges::any_of(
            filters_, [&](const Mechanism* rule) { return rule->is_challenge(context.position); });
        const bool in_check =
            !challenged && context.referee.in_check(context.position, context.side);
        if (!may_pass(when_[context.side], in_check, !moves.empty())) return;
        for (const Mechanism* rule : filters_) {
            if (rule->compels(context, moves)) return;
        }
        const Position& position = context.position;
        Square square =
            position.squares(context.side, position.rules().royals[context.side]).first();
        if (square == no_square) square = position.squares(context.side).first();
        if (square != no_square) moves.push_back(pass_on(position, square));
    }

    void after_move(const Context& context, const Move& move) const override {
        Turn& turn = context.position.turn();
        turn.set(passes_, move.kind == MoveKind::pass ? turn.get(passes_) + 1 : 0);
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        kernel.passing = when_;
    }

    [[nodiscard]] bool describe_stones(const Rules& /*rules*/, StoneRules& stones) const override {
        stones.passing = when_;
        stones.passes = passes_;
        return true;
    }

private:
    Slot passes_;
    ByColour<PassRule> when_{};
    std::vector<const Mechanism*> filters_;
};

}  // namespace

MechanismKind passing_kind() {
    return kind_of<Passing>({.boards = Boards::any, .is_isotropic = true});
}

}  // namespace legwork
