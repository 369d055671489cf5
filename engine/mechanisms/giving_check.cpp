#include "engine/mechanisms/drops.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// Forbids moves, or only drops, that check the enemy.
class GivingCheck final : public Mechanism {
public:
    explicit GivingCheck(Setup& setup)
        : Mechanism(setup, {.changes_replies = true}),
          kings_{setup.rules.kings(white), setup.rules.kings(black)} {}

    void link(const Rules& rules) override {
        drops_ = rules.mechanism<Drops>();
        // A piece that enters behind a move may give check too, which only playing the move shows.
        origin_may_check_ = !drops_only_ && has_effect(rules, &Effects::fills_origin);
        own_effects().changes_moves = origin_may_check_;
    }

    [[nodiscard]] bool needs_listing(const Context& context) const override {
        return drops_only_ && drops_ != nullptr &&
               !drops_->droppable(context.position, context.side).empty();
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        if (drops_only_ && !needs_listing(context)) return;
        Position& position = context.position;
        const Geometry& geometry = context.referee.geometry();
        const RoyalSafety& safety = *context.referee.royal_safety();
        const Colour enemy = opponent(context.side);
        for (const Square king : position.squares(enemy, kings_[enemy])) {
            const Exposure exposure = geometry.exposure(position, king);
            std::erase_if(moves, [&](const Move& move) {
                if (drops_only_ && move.kind != MoveKind::drop) return false;
                // Where attacks depend on other pieces, any move may give one a check.
                const bool might_check =
                    context.referee.is_reshaped() || origin_may_check_ || exposure.attacked ||
                    !move.is_plain() || exposure.touched_by(move) ||
                    geometry.could_attack(move.arrives, move.to, king) || safety.disturbs(move);
                return might_check && context.referee.after(position, move, [&] {
                    return position.at(king).belongs_to(enemy) &&
                           safety.threatened(geometry, position, king);
                });
            });
        }
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        kernel.forbids_checks = !drops_only_;
    }

    void find_idle_keys(const Rules& /*rules*/, const NoteUnless& note_unless) const override {
        note_unless(!(kings_[white] | kings_[black]).empty(), {}, "no piece is 'royal: always'");
        note_unless(!drops_only_ || drops_ != nullptr, {}, "'not_by_drop' needs 'drops'");
    }

private:
    const Drops* drops_ = nullptr;
    const bool drops_only_ = setting().as_choice({"never", "not_by_drop"}) == 1;
    bool origin_may_check_ = false;
    ByColour<TypeSet> kings_;
};

}  // namespace

MechanismKind giving_check_kind() {
    return kind_of<GivingCheck>({.boards = Boards::any,
                                 .objection = "gives check, which this variant forbids",
                                 .needs = {{"royal", "only a royal piece can be checked"}}});
}

}  // namespace legwork
