#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// A piece moves on its own board, and then passes to the same square of the other.
class Transfer final : public Mechanism {
public:
    explicit Transfer(Setup& setup)
        : Mechanism(setup, {.changes_moves = true, .changes_replies = true}) {
        const Board& board = setup.rules.board;
        if (board.shape != Shape::pair)
            setting().refuse("'transfer' needs two boards, as in 'board: pair 8x8'");
        for (const Square square : SquareSet::all(board)) across_.push_back(board.across(square));
    }

    void validate(const Position& position) const override {
        for (const Square square : position.squares(white) | position.squares(black)) {
            if (position.at(across_[square]).is_piece())
                throw InputError(position.board().name(square) + " is occupied on both boards");
        }
    }

    void expand_moves(const Context& /*context*/, MoveList& moves) const override {
        for (Move& move : moves) {
            if (move.kind != MoveKind::pass) move.sent_to = across_[move.to];
        }
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        const TypeSet royals = context.position.rules().royals[context.side];
        std::erase_if(moves, [&](const Move& move) {
            return move.kind != MoveKind::pass &&
                   (is_barred(context.position, move) ||
                    (royals.contains(move.piece) && steps_into_check(context, move)));
        });
    }

    [[nodiscard]] std::string objection(const Context& context, const Move& move) const override {
        return is_barred(context.position, move)
                   ? "ends on a square that is occupied on the other board"
                   : "steps into check before passing to the other board";
    }

    void after_move(const Context& context, const Move& move) const override {
        Position& position = context.position;
        if (move.kind == MoveKind::castling) {
            position.put(across_[move.partner_to()], position.at(move.partner_to()));
            position.remove(move.partner_to());
        }
        if (position.turn().en_passant_victim == no_square) return;
        SquareSet passed;
        for (const Square square : position.en_passant_squares()) passed.insert(across_[square]);
        passed &= position.vacant();
        position.set_en_passant(passed.empty() ? no_square : move.ends_on(), passed);
    }

private:
    [[nodiscard]] bool is_barred(const Position& position, const Move& move) const {
        const Square other = move.kind == MoveKind::castling ? move.partner_to() : move.partner;
        return !position.at(across_[move.to]).is_none() ||
               (other != no_square && !position.at(across_[other]).is_none());
    }

    /// Castling has its own conditions, which cover this one.
    [[nodiscard]] static bool steps_into_check(const Context& context, const Move& move) {
        Position& position = context.position;
        if (move.kind == MoveKind::castling || !is_guarded(position, move.piece)) return false;
        const Experiment experiment(position);
        position.remove(move.from);
        for (const Square victim : move.victims()) position.remove(victim);
        position.put(move.to, move.piece);
        return context.referee.geometry().attacked(position, move.to);
    }

    std::vector<Square> across_;
};

}  // namespace

MechanismKind transfer_kind() {
    return kind_of<Transfer>(
        {.boards = Boards::any,
         .options = no_options,
         .conflicts = {{"drops gating explosion flipping petrify promotion_in_place "
                        "protected_pieces rebirth captor_rebirth conversion must_stay_mobile",
                        "no agreed rule says on which of the two boards that rule acts"}}});
}

}  // namespace legwork
