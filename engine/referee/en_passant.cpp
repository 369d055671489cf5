#include "engine/referee/en_passant.hpp"

#include <algorithm>

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {

EnPassant::EnPassant(Setup& setup) : Mechanism(setup, Effects::none()) {
    const Rules& rules = setup.rules;
    const Setting& setting = setup.setting;
    setting.expect_keys({"zone", "promotes", "yields_to_quiet_move"});
    zone_ = read_zone(rules.board, setting, "zone");
    promotes_ = setting.flag("promotes", true);
    if (!setting.flag("yields_to_quiet_move")) skip(hook::expand_moves);
    ByColour<bool> opens{};
    ByColour<bool> takes{};
    for (const Piece piece : every_piece(rules)) {
        opens[piece.colour()] |= rules.of(piece).opens_en_passant;
        takes[piece.colour()] |= rules.of(piece).takes_en_passant;
    }
    if (!(opens[white] && takes[black]) && !(opens[black] && takes[white])) setup.leave_out();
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

namespace {

void find_idle_en_passant_keys(const Rules& rules, const Setting& /*setting*/,
                               const NoteUnless& note_unless) {
    note_unless(rules.uses("en_passant"), {}, "no piece can take another en passant");
}

}  // namespace

MechanismKind en_passant_kind() {
    return kind_of<EnPassant>({.key = "en_passant",
                               .trigger = MechanismKind::Trigger::key_or_legs,
                               .boards = Boards::any,
                               .find_idle_keys = find_idle_en_passant_keys});
}

}  // namespace legwork
