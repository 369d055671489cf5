#include <algorithm>

#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

bool has_no_answer(const Context& context, Square royal) {
    // The royal piece's own moves nearly always settle it, and are far fewer.
    MoveList answers;
    context.referee.moves_of(context.position, SquareSet::of(royal), answers);
    if (answers.empty()) context.referee.legal_moves(context.position, answers);
    return answers.empty();
}

/// Some pieces may not be dropped so that they themselves give mate.
class NoDropMate final : public Mechanism {
public:
    explicit NoDropMate(Setup& setup)
        : Mechanism(setup, Effects::none()), pieces_(read_types(setup.rules, setting())) {}

    void filter_moves(const Context& context, MoveList& moves) const override {
        const auto is_restricted = [&](const Move& move) {
            return move.kind == MoveKind::drop && pieces_[context.side].contains(move.arrives);
        };
        if (std::ranges::none_of(moves, is_restricted)) return;
        Position& position = context.position;
        const Geometry& geometry = context.referee.geometry();
        for (const Square royal :
             context.referee.royal_safety()->guarded(position, opponent(context.side))) {
            std::erase_if(moves, [&](const Move& move) {
                if (!is_restricted(move) ||
                    !context.referee.own_legs().could_attack(move.arrives, move.to, royal)) {
                    return false;
                }
                return context.referee.after(position, move, [&] {
                    const SquareSet dropped = SquareSet::of(move.to);
                    return context.referee.own_legs().attacked_from(position, royal, dropped) &&
                           geometry.attacked_from(position, royal, dropped) &&
                           context.referee.ending(position) == nullptr &&
                           has_no_answer(context, royal);
                });
            });
        }
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        kernel.no_drop_mate = pieces_;
    }

private:
    ByColour<TypeSet> pieces_;
};

}  // namespace

MechanismKind no_drop_mate_kind() {
    return kind_of<NoDropMate>(
        {.boards = Boards::any,
         .is_isotropic = true,
         .objection = "gives mate by dropping a piece that may not mate in that way",
         .needs = {{"drops", "it only restricts where pieces are dropped"},
                   {"royal", "only a royal piece can be mated"}}});
}

}  // namespace legwork
