#include "analysis/positions/position_editor.hpp"

#include "engine/board/neighbours.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

SquareSet ray_from(const Board& board, Square from, Offset step) {
    SquareSet squares;
    // On a ring, the ray ends where it began.
    for (Square next = board.step(from, step); next != no_square && next != from;
         next = board.step(next, step))
        squares.insert(next);
    return squares;
}

}  // namespace

SquareSet royal_squares(const Position& position, Colour side) {
    return position.squares(side, position.rules().royals[side]);
}

SquareSet all_pieces(const Position& position) {
    return position.squares(white) | position.squares(black);
}

SquareSet squares_around(const Board& board, Square centre) {
    SquareSet squares;
    for (const Offset step : king_steps) {
        if (const Square next = board.step(centre, step); next != no_square) squares.insert(next);
    }
    return squares;
}

void PositionEditor::line_up(Position& position, Square middle) {
    const Board& board = position.board();
    const Colour side = any_colour();
    Square royal = any_of(royal_squares(position, side));
    if (royal == no_square) return;
    const Offset step = king_steps.at(below(king_steps.size()));
    const SquareSet near = ray_from(board, middle, step);
    if (!near.contains(royal)) relocate(position, royal, near);
    royal = any_of(royal_squares(position, side) & near);
    const SquareSet far = ray_from(board, middle, {-step.files, -step.ranks});
    for (int tries = 0; tries < 6 && royal != no_square; ++tries) {
        const std::optional<Piece> piece = spare_piece(position, opponent(side));
        const Square post = piece ? any_of(material_.room_for(position, *piece) & far) : no_square;
        if (post != no_square && generator_.referee().geometry().could_attack(*piece, post, royal))
            return position.put(post, *piece);
    }
}

void PositionEditor::hem_in(Position& position, Colour side) {
    const Board& board = position.board();
    const int home = board.relative_rank(side, 0);
    SquareSet edge;
    for (const int file : {0, 1, board.files - 1}) edge.insert(board.at(file, home));
    if (below(2) == 0) relocate(position, any_of(royal_squares(position, side)), edge);
    const Square royal = any_of(royal_squares(position, side));
    if (royal == no_square) return;
    for (const Square flight : squares_around(board, royal) & position.vacant()) {
        if (below(3) == 0) {
            add_piece(position, side, SquareSet::of(flight));
        } else {
            aim_at(position, flight, opponent(side));
        }
    }
    for (const PieceType type : material_.kernel.no_drop_mate[opponent(side)]) {
        const Piece piece(opponent(side), type);
        if (position.in_hand(piece) == 0 && position.rules().types[type].original == type &&
            material_.may_hold_another(position, piece))
            position.add_to_hand(piece, 1);
    }
}

void PositionEditor::aim_at(Position& position, Square target, Colour attacker) {
    if (const std::optional<Piece> piece = spare_piece(position, attacker))
        aim_at(position, target, *piece);
}

void PositionEditor::aim_at(Position& position, Square target, Piece piece) {
    const Referee& referee = generator_.referee();
    SquareSet posts;
    for (const Square square : material_.room_for(position, piece)) {
        if (square != target && referee.geometry().could_attack(piece, square, target))
            posts.insert(square);
    }
    const Square post = any_of(posts);
    if (post == no_square) return;
    position.put(post, piece);
    const Colour side = opponent(piece.colour());
    if (!referee.checkers(position, side).contains(post)) return;
    SquareSet shields;
    const Square royal = royal_squares(position, side).first();
    for (const Square square :
         referee.geometry().exposure(position, royal).entering& position.vacant()) {
        const Experiment experiment(position);
        position.put(square, Piece::wall());
        if (!referee.in_check(position, side)) shields.insert(square);
    }
    add_piece(position, any_colour(), shields);
    if (referee.checkers(position, side).contains(post)) position.remove(post);
}

void PositionEditor::add_piece(Position& position, Colour colour, const SquareSet& squares) {
    const std::optional<Piece> piece = spare_piece(position, colour);
    const Square square =
        piece ? any_of(material_.room_for(position, *piece) & squares) : no_square;
    if (square != no_square) position.put(square, *piece);
}

void PositionEditor::add_to_hand(Position& position) {
    const Rules& rules = position.rules();
    const std::optional<Piece> piece = spare_piece(position, any_colour());
    if (!piece || rules.uses("forced_drop") || !material_.kernel.endless_drops.empty()) return;
    const Piece held(piece->colour(), rules.types[piece->type()].original);
    if (material_.may_hold_another(position, held)) position.add_to_hand(held, 1);
}

void PositionEditor::relocate(Position& position, Square from, const SquareSet& squares) {
    if (from == no_square) return;
    const Piece piece = position.rules().after_move(position.at(from));
    const Square to = any_of(material_.room_for(position, piece) & squares);
    if (to == no_square) return;
    position.remove(from);
    position.put(to, piece);
}

std::optional<Piece> PositionEditor::spare_piece(const Position& position, Colour colour) {
    const std::vector<Piece>& pieces = material_.addable(colour);
    if (pieces.empty()) return std::nullopt;
    const Piece piece = pieces[below(pieces.size())];
    return material_.has_spare(position, piece) ? std::optional(piece) : std::nullopt;
}

Square PositionEditor::any_of(const SquareSet& squares) {
    std::size_t skipped = squares.empty() ? 0 : below(squares.size());
    for (const Square square : squares) {
        if (skipped-- == 0) return square;
    }
    return no_square;
}

}  // namespace legwork
