#include "engine/mechanisms/castling.hpp"
#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// A piece that captures changes sides.
class Defection final : public Mechanism {
public:
    explicit Defection(Setup& setup) : Mechanism(setup, Effects::on_replies()) {
        const Rules& rules = setup.rules;
        setup.setting.expect_keys({"pieces"});
        pieces_ = read_types_or_commoners(rules, setup.setting, "pieces");
        for (TypeSet& own : pieces_) own = own - rules.royals[white] - rules.royals[black];
        own_effects().changes_other_squares = true;
        own_effects().creates_pieces = true;
    }

    void link(const Rules& rules) override { castling_ = rules.mechanism<Castling>(); }
    [[nodiscard]] bool renews_castling() const override { return true; }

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
    constexpr const char* acts_on_captor = "both say what becomes of a piece that captures";
    return kind_of<Defection>(
        {.key = "defection",
         .boards = Boards::any,
         .conflicts = {{"explosion", acts_on_captor},
                       {"petrify", acts_on_captor},
                       {"flipping", "it does not say for which side the captor flips"}}});
}

}  // namespace legwork
