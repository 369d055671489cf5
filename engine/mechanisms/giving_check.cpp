#include "engine/mechanisms/giving_check.hpp"

#include "engine/mechanisms/registry.hpp"
#include "engine/mechanisms/royal_safety.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {

GivingCheck::GivingCheck(const Rules& rules, bool drops_only)
    : Mechanism("giving_check", hook::sift_moves | hook::needs_listing, Shortcuts::last_ply),
      drops_only_(drops_only),
      kings_{rules.kings(white), rules.kings(black)} {}

bool GivingCheck::needs_listing(const Ply& ply) const {
    return drops_only_ && !ply.position.types_in_hand(ply.side).empty();
}

void GivingCheck::sift_moves(const Ply& ply, MoveList& moves) const {
    if (drops_only_ && !needs_listing(ply)) return;
    Position& position = ply.position;
    const Geometry& geometry = ply.referee.geometry();
    const RoyalSafety& safety = *ply.referee.royal_safety();
    const Colour enemy = opponent(ply.side);
    for (const Square king : position.squares(enemy, kings_[enemy])) {
        const Exposure exposure = geometry.exposure(position, king);
        std::erase_if(moves, [&](const Move& move) {
            if (drops_only_ && move.kind != MoveKind::drop) return false;
            const bool might_check =
                exposure.attacked || !move.is_plain() || exposure.touched_by(move) ||
                geometry.could_attack(move.arrives, move.to, king) || safety.disturbs(move);
            return might_check && ply.referee.after(position, move, [&] {
                return position.at(king).belongs_to(enemy) &&
                       safety.threatened(geometry, position, king);
            });
        });
    }
}

std::string GivingCheck::objection(const Ply& /*ply*/, const Move& /*move*/) const {
    return "gives check, which this variant forbids";
}

MechanismPointer read_giving_check(const Rules& rules, const Setting& setting) {
    return std::make_shared<GivingCheck>(rules, setting.as_choice({"never", "not_by_drop"}) == 1);
}

}  // namespace legwork
