#include <algorithm>

#include "engine/mechanisms/parts/lender.hpp"

namespace legwork {
namespace {

/// XBetza's `I`: a piece moves as the one that moved last.
class Imitation final : public Lender {
public:
    explicit Imitation(Setup& setup) : Lender(setup) {
        imitators_ = types_where(setup.rules, [](const PieceRules& piece) {
            return std::ranges::any_of(piece.movements, &Movement::imitates);
        });
        setup.is_needed = !(imitators_[white] | imitators_[black]).empty();
        if (!setup.is_needed) return;
        paths_.emplace(setup.rules, all_pieces(setup.rules), setting());
        model_ = setup.declare({.name = "imitated", .kind = Slot::Kind::piece});
    }

    [[nodiscard]] Loans loans(const Position& position, Colour side) const override {
        Loans loans;
        const Piece model = Piece::with_index(position.turn().get(model_));
        for (const Square from : position.squares(side, imitators_[side])) {
            loans.decisive = SquareSet::all(position.board());
            if (!model.is_piece() || !paths_) continue;
            for (const Movement& movement : position.rules().of(position.at(from)).movements) {
                if (movement.imitates != 0 && movement.from.contains(from))
                    loans.list.push_back({from, &paths_->reach({side, model.type()}, from),
                                          &movement.to, movement.imitates});
            }
        }
        return loans;
    }

    /// After an imitator's move, the piece to be imitated stays the same.
    void after_move(const Context& context, const Move& move) const override {
        if (move.kind == MoveKind::pass) return;
        const Piece moved = move.kind == MoveKind::drop ? move.arrives : move.piece;
        if (imitators_[context.side].contains(moved)) return;
        const Piece model(white, context.position.rules().types[moved.type()].declared);
        context.position.turn().set(model_, model.index());
    }

private:
    ByColour<TypeSet> imitators_;
    std::optional<PathTable> paths_;
    Slot model_;
};

}  // namespace

MechanismKind imitation_kind() {
    return kind_of<Imitation>(
        {.trigger = MechanismKind::Trigger::pieces,
         .boards = Boards::any,
         .conflicts = {{"safe_passage", "no agreed rule says what an imitated move crosses"},
                       {"must_stay_mobile", "an imitator that is stuck may yet get a move"},
                       {"turns", "no agreed rule says which move of a turn is imitated"}}});
}

}  // namespace legwork
