#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// As a move, a side may lift one of its pieces into its hand. It may not do so in check.
class Pickup final : public Mechanism {
public:
    explicit Pickup(Setup& setup)
        : Mechanism(setup, {.changes_moves = true, .changes_replies = true, .uses_hand = true}) {
        pieces_ = read_types(setup.rules, setting(), "pieces", non_royals(setup.rules));
        for (const Colour colour : colours) {
            if (!(pieces_[colour] & setup.rules.royals[colour]).empty())
                setting().refuse("a royal piece cannot be picked up");
        }
    }

    void add_moves(const Context& context, MoveList& moves) const override {
        if (context.referee.in_check(context.position, context.side)) return;
        for (const Square square : context.position.squares(context.side, pieces_[context.side]))
            moves.emplace_back(pass_on(context.position, square)).kind = MoveKind::lift;
    }

    void after_move(const Context& context, const Move& move) const override {
        if (move.kind != MoveKind::lift) return;
        const PieceType held = context.position.rules().types[move.piece.type()].original;
        context.position.add_to_hand({context.side, held}, 1);
    }

private:
    ByColour<TypeSet> pieces_;
};

}  // namespace

MechanismKind pickup_kind() {
    return kind_of<Pickup>(
        {.boards = Boards::any,
         .options = "pieces",
         .needs = {{"drops", "a piece that is picked up could never come back"}},
         .conflicts = {{"walls", "no agreed rule says where a wall goes when a piece is picked up"},
                       {"flipping", "picking up a piece has no destination to flip from"}}});
}

}  // namespace legwork
