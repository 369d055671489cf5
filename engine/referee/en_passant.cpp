#include "engine/referee/en_passant.hpp"

#include <algorithm>

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {

EnPassant::EnPassant(Setup& setup) : Mechanism(setup, Effects::none()) {
    zone_ = read_zone(setup.rules.board, setting(), "zone");
    if (!setting().flag("yields_to_quiet_move")) skip(hook::expand_moves);
    const ByColour<TypeSet> openers = types_where(setup.rules, &PieceRules::opens_en_passant);
    const ByColour<TypeSet> takers = types_where(setup.rules, &PieceRules::takes_en_passant);
    setup.is_needed = std::ranges::any_of(colours, [&](Colour side) {
        return !takers[side].empty() && !openers[opponent(side)].empty();
    });
}

void EnPassant::open(const Context& context, const Move& move) const {
    const SquareSet passed = context.referee.geometry().passed_squares(context.position, move) &
                             zone_[opponent(context.side)];
    context.position.set_en_passant(passed.empty() ? no_square : move.ends_on(), passed);
}

void EnPassant::describe(const Rules& /*rules*/, KernelRules& kernel) const {
    kernel.en_passant_zone = zone_;
    kernel.en_passant_promotes = promotes_;
    kernel.en_passant_yields = (hooks() & hook::expand_moves) != 0;
}

void EnPassant::expand_moves(const Context& context, MoveList& moves) const {
    if (context.position.turn().en_passant_victim == no_square) return;
    for (std::size_t i = moves.size(); i-- > 0;) {
        const Move capture = moves[i];
        if (capture.kind != MoveKind::en_passant) continue;
        const bool also_quiet = std::ranges::any_of(moves, [&](const Move& move) {
            return move.from == capture.from && move.to == capture.to && !move.captures();
        });
        if (also_quiet) moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

MechanismKind en_passant_kind() {
    return kind_of<EnPassant>({.trigger = MechanismKind::Trigger::key_or_legs,
                               .boards = Boards::any,
                               .options = "zone promotes yields_to_quiet_move",
                               .idle_reason = "no piece can take another en passant"});
}

}  // namespace legwork
