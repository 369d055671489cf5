#pragma once

#include <memory>
#include <span>
#include <vector>

#include "piece.hpp"
#include "rules.hpp"
#include "square_set.hpp"

namespace legwork {

/// Rights that belong to the piece on a square, and go when it does.
using Marks = std::uint8_t;
inline constexpr Marks castling_mark = 1;  // on a king and on each partner it may castle with
inline constexpr Marks gate_mark = 2;      // it has not left its square on the back rank

/// The part of a game's state that is not on the board or in hand, like Stockfish's StateInfo.
struct Turn {
    static constexpr int cell_count = 8;

    Colour side = white;
    Square en_passant_victim = no_square;
    int halfmove_clock = 0;
    int move_number = 1;
    std::array<std::uint16_t, cell_count> cells{};  // the values of the variant's slots

    /// These read and write any slot but a mark, which lies on the pieces.
    [[nodiscard]] int get(const Slot& slot) const { return cells[slot.cell]; }
    void set(const Slot& slot, int value) { cells[slot.cell] = static_cast<std::uint16_t>(value); }
};

/// The whole state of a game, with an undo log by which changes are taken back.
/// It edits freely and checks nothing: `read_fen` is what validates.
class Position {
public:
    /// A square's or a hand's content before a change.
    struct Change {
        Square square;  // `no_square` for a change to the hand
        Piece piece;
        Marks marks;
        int in_hand;
    };

    /// Starts with an empty board.
    explicit Position(std::shared_ptr<const Rules> rules);

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const std::shared_ptr<const Rules>& shared_rules() const { return rules_; }
    [[nodiscard]] const Board& board() const { return rules_->board; }

    [[nodiscard]] Piece at(Square square) const { return cells_[square].piece; }
    [[nodiscard]] Marks marks(Square square) const { return cells_[square].marks; }
    /// Returns the squares that hold `piece`, which may also be a wall or nothing.
    [[nodiscard]] const SquareSet& squares(Piece piece) const { return squares_[piece.index()]; }
    [[nodiscard]] const SquareSet& squares(Colour colour) const { return armies_[colour]; }
    [[nodiscard]] SquareSet squares(Colour colour, TypeSet types) const;
    [[nodiscard]] const SquareSet& vacant() const { return squares(Piece{}); }
    /// Returns the squares whose pieces have the mark, which must be a single bit.
    [[nodiscard]] const SquareSet& marked(Marks mark) const {
        return marked_[std::countr_zero(mark)];
    }
    [[nodiscard]] const SquareSet& castlers() const { return marked(castling_mark); }
    [[nodiscard]] const SquareSet& gates() const { return marked(gate_mark); }
    [[nodiscard]] int count(Piece piece) const { return counts_[piece.index()]; }
    [[nodiscard]] int count(Colour colour, TypeSet types) const;
    [[nodiscard]] TypeSet types_on_board(Colour colour) const { return on_board_[colour]; }

    [[nodiscard]] int in_hand(Piece piece) const { return hand_[piece.index()]; }
    [[nodiscard]] int in_hand(Colour colour, TypeSet types) const;
    [[nodiscard]] TypeSet types_in_hand(Colour colour) const { return held_[colour]; }

    [[nodiscard]] Colour side() const { return turn_.side; }
    [[nodiscard]] const Turn& turn() const { return turn_; }
    [[nodiscard]] Turn& turn() { return turn_; }
    /// Returns the squares on which `turn().en_passant_victim` can be taken.
    [[nodiscard]] const SquareSet& en_passant_squares() const { return en_passant_; }

    /// Whether castling is spelt, and its rights are read and written, as in Chess960.
    [[nodiscard]] bool chess960() const { return chess960_; }
    void set_chess960(bool on) { chess960_ = on; }

    void put(Square square, Piece piece, Marks marks = 0);
    void remove(Square square) { put(square, Piece{}); }
    void set_marks(Square square, Marks marks) { put(square, at(square), marks); }
    void mark(Square square, Marks gained) { set_marks(square, marks(square) | gained); }
    void unmark(Square square, Marks lost) { set_marks(square, marks(square) & ~lost); }
    void add_to_hand(Piece piece, int number);
    void set_en_passant(Square victim, const SquareSet& passed);
    void clear_en_passant() {
        if (turn_.en_passant_victim != no_square) set_en_passant(no_square, {});
    }

    /// Starts a group of changes, such as a move, that `undo` takes back. Groups nest.
    void begin_changes() {
        frames_.push_back({turn_, static_cast<std::uint32_t>(changes_.size()), false});
    }
    void undo();
    /// Returns the changes of the latest group, oldest first.
    [[nodiscard]] std::span<const Change> latest_changes() const {
        return std::span(changes_).subspan(frames_.back().first_change);
    }
    /// Returns what stood on the square before the latest group of changes.
    [[nodiscard]] Piece previously_at(Square square) const;
    [[nodiscard]] const Turn& previous_turn() const { return frames_.back().turn; }

private:
    struct Cell {
        Piece piece;
        Marks marks = 0;
    };
    struct Frame {
        Turn turn;
        std::uint32_t first_change;
        bool saved_en_passant;
    };

    inline void write(Square square, Cell cell);
    void write_hand(Piece piece, int number);

    std::shared_ptr<const Rules> rules_;
    Turn turn_;
    ByColour<TypeSet> on_board_;
    ByColour<TypeSet> held_;
    bool chess960_;
    std::array<Cell, max_squares> cells_{};
    std::array<std::uint16_t, Piece::index_limit> counts_{};
    std::array<std::uint16_t, Piece::index_limit> hand_{};
    std::vector<SquareSet> squares_;
    ByColour<SquareSet> armies_;
    SquareSet en_passant_;
    std::array<SquareSet, 8> marked_;  // by bit

    std::vector<Change> changes_;
    std::vector<Frame> frames_;
    std::vector<SquareSet> saved_en_passant_;
};

/// Takes back all changes that are made to the position while this object lives.
class Experiment {
public:
    explicit Experiment(Position& position) : position_(position) { position.begin_changes(); }
    Experiment(const Experiment&) = delete;
    Experiment& operator=(const Experiment&) = delete;
    ~Experiment() { position_.undo(); }

private:
    Position& position_;
};

}  // namespace legwork
