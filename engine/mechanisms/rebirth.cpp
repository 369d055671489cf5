#include "engine/mechanisms/parts/homes.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// A piece that is taken comes back on its home square, if that is empty.
class Rebirth final : public Mechanism {
public:
    explicit Rebirth(Setup& setup)
        : Mechanism(setup, {.changes_replies = true,
                            .changes_other_squares = true,
                            .creates_pieces = true,
                            .fills_origin = true,
                            .renews_castling = true}),
          pieces_(mortals(setup.rules, setting())),
          homes_(setup.rules, setting(), pieces_) {
        set_bit_sliced(true);
    }

    void link(const Rules& rules) override {
        rules_ = &rules;
        homes_.link(rules);
    }

    void after_move(const Context& context, const Move& move) const override {
        Position& position = context.position;
        const auto bring_back = [&](Piece piece, Square captured_on) {
            if (!is_among(pieces_, piece)) return;
            const Square home = homes_.of(piece, captured_on);
            if (position.at(home).is_none()) homes_.revive(position, piece, home);
        };
        for (const Square victim : move.victims())
            bring_back(position.previously_at(victim), victim);
        if (move.partner == no_square) bring_back(move.taken, move.to);
    }

    [[nodiscard]] Leftover leftover(const Move& capture) const override {
        if (!is_among(pieces_, capture.taken)) return {};
        const Square home = homes_.of(capture.taken, capture.to);
        return home != capture.to ? Leftover{rules_->before_moving(capture.taken), home}
                                  : Leftover{};
    }

private:
    static ByColour<TypeSet> mortals(const Rules& rules, const Setting& setting) {
        const ByColour<TypeSet> named = read_types(rules, setting, "pieces", non_royals(rules));
        return {named[white] - rules.royals[white], named[black] - rules.royals[black]};
    }

    const Rules* rules_ = nullptr;
    ByColour<TypeSet> pieces_;
    Homes homes_;
};

}  // namespace

MechanismKind rebirth_kind() {
    return kind_of<Rebirth>(
        {.boards = Boards::any,
         .options = "pieces homes",
         .conflicts = {{"drops explosion", "both say what becomes of a piece that is taken"},
                       {"gating waiting_row", "both may fill the square that a piece has left"},
                       {"walls", "both may fill one empty square"}}});
}

}  // namespace legwork
