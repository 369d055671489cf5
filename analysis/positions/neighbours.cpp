#include "analysis/positions/neighbours.hpp"

#include "analysis/positions/features.hpp"
#include "analysis/positions/position_editor.hpp"
#include "analysis/suite/node.hpp"
#include "engine/referee/referee.hpp"
#include "legwork/fen.hpp"

namespace legwork {

std::vector<Neighbour> neighbours_of(const Generator& generator, const Position& position) {
    using Field = Neighbour::Field;
    const Rules& rules = position.rules();
    const Referee& referee = generator.referee();
    const std::string fen = write_plain_fen(position);
    std::vector<Neighbour> neighbours;
    const auto add = [&](Field field, const auto& change) {
        Position changed = position;
        change(changed);
        if (write_plain_fen(changed) == fen) return;
        std::optional<Position> read = through_plain_fen(changed);
        if (read && !generator.ending(*read) && !referee.in_check(*read, opponent(read->side())) &&
            referee.checkers(*read, read->side()) == referee.checkers(position, position.side()))
            neighbours.push_back({field, std::move(*read)});
    };
    const auto unmark = [](const SquareSet& squares, Marks marks) {
        return [=](Position& changed) {
            for (const Square square : squares) changed.unmark(square, marks);
        };
    };

    if (position.turn().en_passant_victim != no_square) {
        add(Field::en_passant, [](Position& changed) { changed.clear_en_passant(); });
    } else {
        add(Field::side_to_move,
            [](Position& changed) { changed.turn().side = opponent(changed.side()); });
    }
    const SquareSet non_royals =
        non_royal_squares(position, white) | non_royal_squares(position, black);
    const SquareSet partners = position.castlers() & non_royals;
    // A partner that has lost its right has moved, and so has lost its gate too.
    constexpr Marks rights = castling_mark | gate_mark;
    if (partners.size() > 1) add(Field::castling, unmark(partners, rights));
    for (const Square partner : partners)
        add(Field::castling, unmark(SquareSet::of(partner), rights));
    for (const Colour colour : colours) {
        for (const PieceType type : position.types_in_hand(colour) - rules.royals[colour]) {
            add(Field::hand, [&](Position& changed) {
                changed.add_to_hand({colour, type}, -position.in_hand({colour, type}));
            });
        }
    }
    for (const Square square : non_royals) {
        const Piece piece = position.at(square);
        if (!rules.symbol(piece).ends_with('~')) continue;
        add(Field::promoted_mark, [&](Position& changed) {
            changed.put(square, {piece.colour(), rules.types[piece.type()].kind});
        });
    }
    add(Field::other_state, unmark(position.gates(), gate_mark));
    if (rules.uses("check_count")) {
        add(Field::other_state, [](Position& changed) {
            changed.turn().cells = start_position(changed.shared_rules()).turn().cells;
        });
    }
    const Square spare = (non_royals - partners).first();
    if (spare != no_square && position.turn().en_passant_victim == no_square)
        add(Field::board, [&](Position& changed) { changed.remove(spare); });
    return neighbours;
}

}  // namespace legwork
