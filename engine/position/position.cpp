#include "legwork/position.hpp"

namespace legwork {

Position::Position(std::shared_ptr<const Rules> rules)
    : rules_(std::move(rules)),
      chess960_(rules_->chess960),
      squares_(2 * rules_->types.size() + 2) {
    squares_[Piece{}.index()] = SquareSet::all(board());
    counts_[Piece{}.index()] = static_cast<std::uint16_t>(board().squares());
    for (const Square square : SquareSet::all(board())) {
        if (board().is_hole(square)) put(square, Piece::wall());
    }
    for (const Slot& slot : rules_->slots) {
        if (slot.kind != Slot::Kind::mark) turn_.set(slot, slot.initial_value());
    }
}

SquareSet Position::squares(Colour colour, TypeSet types) const {
    SquareSet found;
    for (const PieceType type : types& on_board_[colour]) found |= squares(Piece(colour, type));
    return found;
}

int Position::count(Colour colour, TypeSet types) const {
    int total = 0;
    for (const PieceType type : types& on_board_[colour]) total += count(Piece(colour, type));
    return total;
}

int Position::in_hand(Colour colour, TypeSet types) const {
    int total = 0;
    for (const PieceType type : types& held_[colour]) total += in_hand(Piece(colour, type));
    return total;
}

void Position::put(Square square, Piece piece, Marks marks) {
    const Cell old = cells_[square];
    if (!frames_.empty()) changes_.push_back({square, old.piece, old.marks, 0});
    write(square, {piece, marks});
}

void Position::add_to_hand(Piece piece, int number) {
    if (!frames_.empty()) changes_.push_back({no_square, piece, 0, in_hand(piece)});
    write_hand(piece, in_hand(piece) + number);
}

void Position::set_en_passant(Square victim, const SquareSet& passed) {
    if (!frames_.empty() && !frames_.back().saved_en_passant) {
        frames_.back().saved_en_passant = true;
        saved_en_passant_.push_back(en_passant_);
    }
    turn_.en_passant_victim = victim;
    en_passant_ = passed;
}

void Position::undo() {
    const Frame& frame = frames_.back();
    while (changes_.size() > frame.first_change) {
        const Change change = changes_.back();
        changes_.pop_back();
        if (change.square == no_square) {
            write_hand(change.piece, change.in_hand);
        } else {
            write(change.square, {change.piece, change.marks});
        }
    }
    if (frame.saved_en_passant) {
        en_passant_ = saved_en_passant_.back();
        saved_en_passant_.pop_back();
    }
    turn_ = frame.turn;
    frames_.pop_back();
}

Piece Position::previously_at(Square square) const {
    for (const Change& change : latest_changes()) {
        if (change.square == square) return change.piece;
    }
    return at(square);
}

inline void Position::write(Square square, Cell cell) {
    const Cell old = cells_[square];
    cells_[square] = cell;
    squares_[old.piece.index()].toggle(square);
    squares_[cell.piece.index()].toggle(square);
    const int left = --counts_[old.piece.index()];
    ++counts_[cell.piece.index()];
    if (old.piece.is_piece()) {
        armies_[old.piece.colour()].toggle(square);
        if (left == 0) on_board_[old.piece.colour()].erase(old.piece.type());
    }
    if (cell.piece.is_piece()) {
        armies_[cell.piece.colour()].toggle(square);
        on_board_[cell.piece.colour()].insert(cell.piece.type());
    }
    for (unsigned changed = old.marks ^ cell.marks; changed != 0; changed &= changed - 1) {
        marked_[std::countr_zero(changed)].toggle(square);
    }
}

void Position::write_hand(Piece piece, int number) {
    hand_[piece.index()] = static_cast<std::uint16_t>(number);
    if (number == 0) {
        held_[piece.colour()].erase(piece.type());
    } else {
        held_[piece.colour()].insert(piece.type());
    }
}

}  // namespace legwork
