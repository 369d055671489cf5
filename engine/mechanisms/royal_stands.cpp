#include "engine/mechanisms/registry.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

/// A royal piece in check may only move to take the one piece that checks it.
class RoyalStandsInCheck final : public Mechanism {
public:
    RoyalStandsInCheck()
        : Mechanism("royal_stands_in_check", hook::sift_moves | hook::needs_listing,
                    Shortcuts::last_ply) {}

    [[nodiscard]] bool needs_listing(const Ply& ply) const override {
        return ply.referee.in_check(ply.position, ply.side);
    }

    void sift_moves(const Ply& ply, MoveList& moves) const override {
        const Position& position = ply.position;
        if (!ply.referee.in_check(position, ply.side)) return;
        std::erase_if(moves, [&](const Move& move) {
            if (move.from == no_square || !position.rules().royals[ply.side].contains(move.piece)) {
                return false;
            }
            const SquareSet others = position.squares(opponent(ply.side)) - SquareSet::of(move.to);
            return ply.referee.geometry().attacked_from(position, move.from, others);
        });
    }

    [[nodiscard]] std::string objection(const Ply& /*ply*/, const Move& /*move*/) const override {
        return "steps out of check, which this variant forbids";
    }
};

}  // namespace

MechanismPointer read_royal_stands_in_check(const Rules& /*rules*/, const Setting& setting) {
    setting.expect_keys({});
    return std::make_shared<RoyalStandsInCheck>();
}

}  // namespace legwork
