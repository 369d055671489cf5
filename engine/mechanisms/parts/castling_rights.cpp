// Castling rights: the marks on a king and its partners, and how they are gained and lost.

#include <algorithm>

#include "engine/mechanisms/castling.hpp"

namespace legwork {

void Castling::validate(const Position& position) const {
    for (const Square square : position.castlers()) {
        const Piece piece = position.at(square);
        const Colour colour = piece.colour();
        if (position.board().rank_of(square) == rank_[colour] &&
            position.board().level_of(square) == 0 &&
            (kings_[colour] | partners_[colour]).contains(piece))
            continue;
        throw InputError("the piece on " + position.board().name(square) +
                         " cannot castle, but the FEN gives it the right");
    }
}

Square Castling::partner_with_right(const Position& position, Colour colour, Wing wing) const {
    const SquareSet marked = position.castlers() & position.squares(colour);
    const Square king = (marked & position.squares(colour, kings_[colour])).first();
    Square found = no_square;
    for (const Square square : marked) {
        if (king == no_square || kings_[colour].contains(position.at(square))) continue;
        if (wing == queenside && square < king) return square;
        if (wing == kingside && square > king) found = square;
    }
    return found;
}

bool Castling::ends_game(const Context& context) const {
    // Castling uses up the rights, so a side that has won by it looks like one that has lost them.
    for (const Colour colour : colours) {
        const auto keeps = [&](Wing wing) {
            return wins_[colour][wing] &&
                   partner_with_right(context.position, colour, wing) != no_square;
        };
        const bool at_stake = wins_[colour][kingside] || wins_[colour][queenside];
        if (at_stake && !keeps(kingside) && !keeps(queenside)) return true;
    }
    return false;
}

void Castling::after_move(const Context& context, const Move& move) const {
    Position& position = context.position;
    if (move.kind == MoveKind::drop && after_drop_)
        grant_after_drop(position, context.side, move.to);
    Marks lost = 0;
    for (const Position::Change& change : position.latest_changes()) lost |= change.marks;
    if ((lost & castling_mark) == 0) return;
    if (opposite_ && move.kind == MoveKind::castling) {
        const Wing wing = move.partner > move.from ? kingside : queenside;
        const Square barred = partner_with_right(position, opponent(context.side), wing);
        if (barred != no_square) position.unmark(barred, castling_mark);
    }
    if (keeps_lone_marks_) return;
    for (const Colour colour : colours) drop_lone_marks(position, colour);
}

void Castling::renew_right(Position& position, Square square) const {
    const Piece piece = position.at(square);
    const Colour colour = piece.colour();
    const Home& home = home_[colour];
    if ((kings_[colour].contains(piece) && home.kings.contains(square)) ||
        (partners_[colour].contains(piece) && std::ranges::count(home.partners, square) != 0))
        position.mark(square, castling_mark);
}

void Castling::grant_after_drop(Position& position, Colour colour, Square dropped_on) const {
    const Square king = home_[colour].kings.first();
    for (const Square partner : home_[colour].partners) {
        if (dropped_on != king && dropped_on != partner) continue;
        if (!kings_[colour].contains(position.at(king), colour) ||
            !partners_[colour].contains(position.at(partner), colour))
            continue;
        for (const Square square : {king, partner}) position.mark(square, castling_mark);
    }
}

void Castling::drop_lone_marks(Position& position, Colour colour) const {
    const SquareSet marked = position.castlers() & position.squares(colour);
    bool has_king = false;
    bool has_partner = false;
    for (const Square square : marked) {
        (kings_[colour].contains(position.at(square)) ? has_king : has_partner) = true;
    }
    if (has_king && has_partner) return;
    for (const Square square : marked) position.unmark(square, castling_mark);
}

}  // namespace legwork
