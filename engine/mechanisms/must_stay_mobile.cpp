#include "engine/referee/mechanism_kind.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

/// A piece may not be moved or dropped, unpromoted, to a square from which it could never move.
class MustStayMobile final : public Mechanism {
public:
    explicit MustStayMobile(Setup& setup)
        : Mechanism(setup, Effects::none()), live_(Piece::index_limit) {
        for (const Piece piece : every_piece(setup.rules)) {
            for (const Square square : SquareSet::all(setup.rules.board)) {
                if (has_path_from(setup.rules, piece, square)) live_[piece.index()].insert(square);
            }
        }
    }

    void filter_moves(const Context& /*context*/, MoveList& moves) const override {
        std::erase_if(moves, [&](const Move& move) {
            const bool judged = move.kind == MoveKind::normal || move.kind == MoveKind::drop;
            return judged && !move.promotes && !live_[move.arrives.index()].contains(move.to);
        });
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        for (std::size_t index = 0; index < live_.size(); ++index)
            kernel.pieces[index].live_squares = live_[index];
    }

private:
    std::vector<SquareSet> live_;  // by piece
};

}  // namespace

MechanismKind must_stay_mobile_kind() {
    return kind_of<MustStayMobile>({.boards = Boards::any,
                                    .is_isotropic = true,
                                    .options = no_options,
                                    .objection = "puts the piece where it could never move again"});
}

}  // namespace legwork
