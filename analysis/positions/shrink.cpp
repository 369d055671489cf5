#include "analysis/positions/shrink.hpp"

#include "analysis/suite/node.hpp"

namespace legwork {

bool king_can_be_taken(const Generator& generator, Position position) {
    position.clear_en_passant();
    position.turn().side = opponent(position.side());
    return generator.in_check(position);
}

Position shrink_position(const Generator& generator, Position position,
                         const StillShows& still_shows) {
    // Keeps the change if the position that it makes is sound and still shows the same.
    const auto try_change = [&](const auto& change) {
        Position changed = position;
        change(changed);
        std::optional<Position> sound = through_fen(changed);
        if (!sound || king_can_be_taken(generator, *sound) || !still_shows(*sound)) return false;
        position = std::move(*sound);
        return true;
    };
    try_change([](Position& changed) {
        changed.turn().halfmove_clock = Turn{}.halfmove_clock;
        changed.turn().move_number = Turn{}.move_number;
    });
    // A side's last castling rook cannot go before the side's right has.
    for (const Colour colour : colours) {
        const SquareSet castlers = position.castlers() & position.squares(colour);
        if (castlers.empty()) continue;
        try_change([&](Position& changed) {
            for (const Square square : castlers)
                changed.set_marks(square, changed.marks(square) & ~castling_mark);
        });
    }
    // Taking one piece away can make another needless, such as its blocker.
    for (bool has_shrunk = true; has_shrunk;) {
        has_shrunk = false;
        for (const Colour colour : colours) {
            for (const PieceType type :
                 position.types_in_hand(colour) - position.rules().royals[colour]) {
                has_shrunk |= try_change([&](Position& changed) {
                    changed.add_to_hand({colour, type}, -1);
                });
            }
        }
        for (const Square square : position.squares(white) | position.squares(black)) {
            const Piece piece = position.at(square);
            if (position.rules().royals[piece.colour()].contains(piece)) continue;
            has_shrunk |= try_change([&](Position& changed) {
                changed.remove(square);
                if (changed.turn().en_passant_victim == square) changed.clear_en_passant();
            });
        }
    }
    return position;
}

}  // namespace legwork
