#include "engine/mechanisms/mobility.hpp"
#include "engine/mechanisms/registry.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {

MustStayMobile::MustStayMobile(const Rules& rules)
    : Mechanism("must_stay_mobile", hook::sift_moves, Shortcuts::replies),
      live_(Piece::index_limit) {
    for (const Colour colour : colours) {
        for (const PieceType type : rules.all_types()) {
            const Piece piece(colour, type);
            for (const Square square : SquareSet::all(rules.board)) {
                if (has_path_from(rules, piece, square)) live_[piece.index()].insert(square);
            }
        }
    }
}

void MustStayMobile::sift_moves(const Ply& /*ply*/, MoveList& moves) const {
    std::erase_if(moves, [&](const Move& move) {
        const bool judged = move.kind == MoveKind::normal || move.kind == MoveKind::drop;
        return judged && !move.promotes && !live_squares(move.arrives).contains(move.to);
    });
}

std::string MustStayMobile::objection(const Ply& /*ply*/, const Move& /*move*/) const {
    return "puts the piece where it could never move again";
}

MechanismPointer read_must_stay_mobile(const Rules& rules, const Setting& setting) {
    setting.expect_keys({});
    return std::make_shared<MustStayMobile>(rules);
}

}  // namespace legwork
