#include "engine/mechanisms/parts/lender.hpp"

namespace legwork {
namespace {

/// XBetza's `I`: a piece moves as the one that moved last.
class Imitation final : public Lender {
public:
    explicit Imitation(Setup& setup) : Lender(setup) {
        const Rules& rules = setup.rules;
        for (const Piece piece : every_piece(rules)) {
            for (const Movement& movement : rules.of(piece).movements) {
                if (movement.imitates != 0) imitators_[piece.colour()].insert(piece.type());
            }
        }
        if (imitators_[white].empty() && imitators_[black].empty()) {
            setup.leave_out();
            return;
        }
        book_.emplace(rules, ByColour<TypeSet>{rules.all_types(), rules.all_types()},
                      setup.setting);
        model_ = setup.declare({.name = "imitated", .kind = Slot::Kind::piece});
    }

    [[nodiscard]] Loans loans(const Position& position, Colour side) const override {
        Loans loans;
        const Piece model = Piece::with_index(position.turn().get(model_));
        for (const Square from : position.squares(side, imitators_[side])) {
            loans.decisive = SquareSet::all(position.board());
            if (!model.is_piece() || !book_) continue;
            for (const Movement& movement : position.rules().of(position.at(from)).movements) {
                if (movement.imitates != 0 && movement.from.contains(from))
                    loans.list.push_back({from, &book_->fan({side, model.type()}, from),
                                          &movement.to, movement.imitates});
            }
        }
        return loans;
    }

    /// An imitator passes on what it was given.
    void after_move(const Context& context, const Move& move) const override {
        if (move.kind == MoveKind::pass) return;
        const Piece moved = move.kind == MoveKind::drop ? move.arrives : move.piece;
        if (imitators_[context.side].contains(moved)) return;
        const Piece model(white, context.position.rules().types[moved.type()].declared);
        context.position.turn().set(model_, model.index());
    }

private:
    ByColour<TypeSet> imitators_;
    std::optional<PathBook> book_;
    Slot model_;
};

}  // namespace

MechanismKind imitation_kind() {
    return kind_of<Imitation>(
        {.key = "imitation",
         .trigger = MechanismKind::Trigger::pieces,
         .boards = Boards::any,
         .conflicts = {{"safe_passage", "it does not say what an imitated move crosses"},
                       {"must_stay_mobile", "an imitator that is stuck may yet get a move"},
                       {"turns", "it does not say which move of a turn is imitated"}}});
}

}  // namespace legwork
