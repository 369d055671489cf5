#include <algorithm>

#include "engine/mechanisms/drop_mate.hpp"
#include "engine/mechanisms/registry.hpp"
#include "engine/mechanisms/royal_safety.hpp"
#include "engine/referee/referee.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

bool has_no_answer(const Ply& ply, Square royal) {
    // The royal piece's own moves nearly always settle it, and are far fewer.
    MoveList answers;
    ply.referee.moves_of(ply.position, SquareSet::of(royal), answers);
    if (answers.empty()) ply.referee.legal_moves(ply.position, answers);
    return answers.empty();
}

}  // namespace

void NoDropMate::sift_moves(const Ply& ply, MoveList& moves) const {
    const auto is_restricted = [&](const Move& move) {
        return move.kind == MoveKind::drop && pieces_[ply.side].contains(move.arrives);
    };
    if (std::none_of(moves.begin(), moves.end(), is_restricted)) return;
    Position& position = ply.position;
    const Geometry& geometry = ply.referee.geometry();
    for (const Square royal : ply.referee.royal_safety()->guarded(position, opponent(ply.side))) {
        std::erase_if(moves, [&](const Move& move) {
            if (!is_restricted(move) || !geometry.could_attack(move.arrives, move.to, royal)) {
                return false;
            }
            return ply.referee.after(position, move, [&] {
                return geometry.attacked_from(position, royal, SquareSet::of(move.to)) &&
                       ply.referee.ending(position) == nullptr && has_no_answer(ply, royal);
            });
        });
    }
}

std::string NoDropMate::objection(const Ply& /*ply*/, const Move& /*move*/) const {
    return "mates by a drop of a piece that may not";
}

MechanismPointer read_drop_mate(const Rules& rules, const Setting& setting) {
    return std::make_shared<NoDropMate>(read_types(rules, setting));
}

}  // namespace legwork
