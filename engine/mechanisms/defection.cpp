#include "engine/mechanisms/castling.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// A piece that captures changes sides.
class Defection final : public Mechanism {
public:
    explicit Defection(Setup& setup)
        : Mechanism(setup, {.changes_replies = true,
                            .changes_other_squares = true,
                            .creates_pieces = true,
                            .renews_castling = true}) {
        const Rules& rules = setup.rules;
        pieces_ = read_types(rules, setting(), "pieces", non_royals(rules));
        for (TypeSet& own : pieces_) own = own - rules.royals[white] - rules.royals[black];
    }

    void link(const Rules& rules) override { castling_ = rules.mechanism<Castling>(); }

    void after_move(const Context& context, const Move& move) const override {
        Position& position = context.position;
        if (!move.captures() || !pieces_[context.side].contains(move.arrives) ||
            position.rules().royals[context.side].contains(move.piece))
            return;
        position.put(move.ends_on(), {opponent(context.side), move.arrives.type()});
        if (castling_ != nullptr) castling_->renew_right(position, move.ends_on());
    }

private:
    ByColour<TypeSet> pieces_;
    const Castling* castling_ = nullptr;
};

}  // namespace

MechanismKind defection_kind() {
    return kind_of<Defection>(
        {.boards = Boards::any,
         .options = "pieces",
         .conflicts = {{"explosion petrify", "both say what becomes of a piece that captures"},
                       {"flipping", "no agreed rule says for which side the captor flips"}}});
}

}  // namespace legwork
