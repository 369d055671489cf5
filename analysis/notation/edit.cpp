#include "analysis/notation/notations.hpp"

#include "engine/core/text.hpp"
#include "legwork/fen.hpp"

namespace legwork {

std::optional<std::string> what_edit_loses(const Position& position) {
    const Position start = start_position(position.shared_rules());
    Position implied(position.shared_rules());
    implied.turn() = position.turn();
    implied.turn().en_passant_victim = no_square;
    for (const Slot& slot : position.rules().slots) {
        if (slot.kind != Slot::Kind::mark) implied.turn().set(slot, start.turn().get(slot));
    }
    for (int square = 0; square < position.board().squares(); ++square) {
        const Piece piece = position.at(square);
        if (piece.is_wall() || (piece.is_piece() && position.rules().symbol(piece).size() > 1)) {
            return "the engine is set up with XBoard's 'edit', which takes only single letters for "
                   "pieces";
        }
        implied.put(square, piece, piece == start.at(square) ? start.marks(square) : 0);
    }
    const std::string fen =
        write_plain_fen(reread_fen(position.shared_rules(), write_plain_fen(implied), false));
    if (fen == write_plain_fen(position)) return std::nullopt;
    return "the engine is set up with XBoard's 'edit', which cannot set castling rights, en "
           "passant or hands";
}

std::vector<std::string> edit_lines(const Generator& generator, const Position& position,
                                    const Spelling& spelling) {
    std::vector<std::string> lines;
    Position start = start_position(position.shared_rules());
    const MoveList first_moves = generator.legal_moves(start);
    if (position.side() != start.side() && !first_moves.empty()) {
        lines.push_back(spelling.move(start, first_moves.front()));
    }
    lines.insert(lines.end(), {"edit", "#"});
    for (const Colour colour : colours) {
        for (const Square square : position.squares(colour)) {
            lines.push_back(upper_case(spelling.symbol(position.rules(), position.at(square))) +
                            spelling.square(position.board(), square));
        }
        lines.emplace_back(colour == white ? "c" : ".");
    }
    return lines;
}

}  // namespace legwork
