#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// A royal piece in check may only move to take the one piece that checks it.
class RoyalStandsInCheck final : public Mechanism {
public:
    explicit RoyalStandsInCheck(Setup& setup) : Mechanism(setup, {.changes_replies = true}) {
        set_bit_sliced(true);
    }

    [[nodiscard]] bool needs_listing(const Context& context) const override {
        return context.referee.in_check(context.position, context.side);
    }

    [[nodiscard]] std::optional<TypeSet> watched_types(const Position& /*root*/) const override {
        return TypeSet{};
    }
    [[nodiscard]] LaneVerdict judge_lanes(const LanePositions& positions) const override {
        return {.doubtful = positions.may_be_in_check()};
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        const Position& position = context.position;
        if (!context.referee.in_check(position, context.side)) return;
        std::erase_if(moves, [&](const Move& move) {
            if (move.from == no_square ||
                !position.rules().royals[context.side].contains(move.piece)) {
                return false;
            }
            const SquareSet others =
                position.squares(opponent(context.side)) - SquareSet::of(move.to);
            return context.referee.geometry().attacked_from(position, move.from, others);
        });
    }
};

}  // namespace

MechanismKind royal_stands_in_check_kind() {
    return kind_of<RoyalStandsInCheck>(
        {.boards = Boards::any,
         .is_isotropic = true,
         .options = no_options,
         .objection = "steps out of check, which this variant forbids",
         .needs = {{"royal", "only a royal piece can be checked"}}});
}

}  // namespace legwork
