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
        set_bit_sliced(true);
        const Rules& rules = setup.rules;
        royals_ = rules.royals;
        pieces_ = read_types(rules, setting(), "pieces", non_royals(rules));
        for (TypeSet& own : pieces_) own = own - rules.royals[white] - rules.royals[black];
    }

    void link(const Rules& rules) override { castling_ = rules.mechanism<Castling>(); }

    void after_move(const Context& context, const Move& move) const override {
        Position& position = context.position;
        if (!move.captures() || !defects(move)) return;
        position.put(move.ends_on(), changed_sides(move.arrives));
        if (castling_ != nullptr) castling_->renew_right(position, move.ends_on());
    }

    [[nodiscard]] Leftover leftover(const Move& capture) const override {
        return defects(capture) ? Leftover{changed_sides(capture.arrives), capture.to} : Leftover{};
    }

private:
    [[nodiscard]] bool defects(const Move& capture) const {
        return is_among(pieces_, capture.arrives) && !is_among(royals_, capture.piece);
    }
    [[nodiscard]] static Piece changed_sides(Piece piece) {
        return {opponent(piece.colour()), piece.type()};
    }

    ByColour<TypeSet> royals_;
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
