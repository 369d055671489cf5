#include "engine/mechanisms/en_passant.hpp"

#include <algorithm>

#include "engine/mechanisms/registry.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {

EnPassant::EnPassant(const Rules& rules, const Setting& setting)
    : Mechanism("en_passant", 0, Shortcuts::replies) {
    setting.expect_keys({"zone", "promotes", "yields_to_quiet_move"});
    zone_ = read_zone(rules.board, setting, "zone");
    promotes_ = setting.flag("promotes", true);
    if (setting.flag("yields_to_quiet_move")) add_hooks(hook::expand_moves);
    for (const PieceType type : rules.all_types()) {
        for (const Colour colour : colours) {
            if (rules.of({colour, type}).takes_en_passant) takers_[colour].insert(type);
        }
    }
}

void EnPassant::open(const Ply& ply, const Move& move) const {
    const SquareSet passed =
        ply.referee.geometry().passed_squares(ply.position, move) & zone_[opponent(ply.side)];
    ply.position.set_en_passant(passed.empty() ? no_square : move.to, passed);
}

void EnPassant::expand_moves(const Ply& ply, MoveList& moves) const {
    if (ply.position.turn().en_passant_victim == no_square) return;
    for (std::size_t i = moves.size(); i-- > 0;) {
        const Move capture = moves[i];
        if (capture.kind != MoveKind::en_passant) continue;
        const bool also_quiet = std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
            return move.from == capture.from && move.to == capture.to && !move.captures();
        });
        if (also_quiet) moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

MechanismPointer read_en_passant(const Rules& rules, const Setting& setting) {
    auto mechanism = std::make_shared<EnPassant>(rules, setting);
    for (const PieceType type : rules.all_types()) {
        for (const Colour colour : colours) {
            const bool has_takers = !mechanism->takers(opponent(colour)).empty();
            if (has_takers && rules.of({colour, type}).opens_en_passant) return mechanism;
        }
    }
    return nullptr;
}

}  // namespace legwork
