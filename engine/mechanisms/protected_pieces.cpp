#include <algorithm>
#include <cstdlib>

#include "engine/mechanisms/registry.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// Keeps prized pieces from being traded off. One may not take another that is defended, unless
/// they are neighbours or it takes a worthy piece on the way. Right after a lesser piece has taken
/// one, a lesser piece may not take one elsewhere in return.
class ProtectedPieces final : public Mechanism {
public:
    ProtectedPieces(const Rules& rules, const Setting& setting)
        : Mechanism("protected_pieces", hook::sift_moves | hook::after_move, Shortcuts::none) {
        setting.expect_keys({"pieces", "unworthy"});
        (void)setting.at("pieces");
        prizes_ = read_shared_types(rules, setting, "pieces");
        unworthy_ = read_shared_types(rules, setting, "unworthy");
    }

    void sift_moves(const Ply& ply, MoveList& moves) const override {
        std::erase_if(moves, [&](const Move& move) {
            if (!move.captures()) return false;
            if (prizes_.contains(move.piece)) return is_barred_trade(ply, move);
            const Square last = ply.position.turn().last_prize;
            const auto is_other_prize = [&](Square square) {
                return square != last && prizes_.contains(ply.position.at(square));
            };
            return last != no_square &&
                   ((move.taken.is_piece() && is_other_prize(move.to)) ||
                    std::any_of(move.victims().begin(), move.victims().end(), is_other_prize));
        });
    }

    [[nodiscard]] std::string objection(const Ply& /*ply*/, const Move& /*move*/) const override {
        return "takes a piece that the rules against trading protect";
    }

    void after_move(const Ply& ply, const Move& move) const override {
        Square& last = ply.position.turn().last_prize;
        last = no_square;
        if (prizes_.contains(move.piece)) return;
        for (const Square victim : move.victims()) {
            if (prizes_.contains(ply.position.previously_at(victim))) last = victim;
        }
        if (prizes_.contains(move.taken)) last = move.to;
    }

private:
    [[nodiscard]] bool is_barred_trade(const Ply& ply, const Move& move) const {
        Position& position = ply.position;
        const Offset apart = position.board().offset(move.from, move.to);
        const bool distant = std::max(std::abs(apart.files), std::abs(apart.ranks)) > 1;
        const bool takes_worthy =
            std::any_of(move.victims().begin(), move.victims().end(),
                        [&](Square victim) { return !unworthy_.contains(position.at(victim)); });
        if (!prizes_.contains(move.taken) || !distant || takes_worthy) return false;

        // An unworthy piece taken on the way still defends, and also uncovers other defenders.
        const auto defended = [&] { return ply.referee.geometry().attacked(position, move.to); };
        if (ply.referee.after(position, move, defended)) return true;
        const Experiment experiment(position);
        position.remove(move.from);
        position.put(move.to, move.piece);
        return defended();
    }

    TypeSet prizes_;
    TypeSet unworthy_;
};

}  // namespace

MechanismPointer read_protected_pieces(const Rules& rules, const Setting& setting) {
    return std::make_shared<ProtectedPieces>(rules, setting);
}

}  // namespace legwork
