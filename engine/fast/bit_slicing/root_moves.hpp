#pragma once

#include "engine/fast/bit_slicing/slice_tables.hpp"
#include "engine/referee/counter.hpp"

namespace legwork::fast {

/// What a move leaves on one square.
struct SquareChange {
    Square square;
    Piece content;
    Marks marks = 0;
};

/// A root move as the changes that it makes, side effects included.
struct MoveDelta {
    static constexpr std::size_t max_changes = 12;

    const Move* move = nullptr;
    std::span<const Square> passed;  // where the piece that has moved can be taken en passant
    TypeSet hand;                    // of the side that has moved, afterwards
    /// The first change empties a square, and the second and last puts an own piece, with no marks.
    bool is_plain = false;
    std::uint32_t change_count = 0;
    std::array<SquareChange, max_changes> changes{};
    /// The decisive squares of the position after it. They are set only for a count of three plies.
    WideBits decisive{};

    [[nodiscard]] const Move& played() const { return *move; }
    [[nodiscard]] std::span<const Square> passed_squares() const { return passed; }
};

/// The legal moves of the position from which a bit-sliced count starts.
class RootMoves {
public:
    RootMoves(const SliceTables& tables, const MoveCounter& counter)
        : tables_(tables), counter_(counter), referee_(counter.referee()) {}

    /// Lists them, leaving out those that end the game. Returns false if a batch cannot hold this
    /// position, so that it must be counted in another way.
    [[nodiscard]] bool list(Position& position, int plies);

    [[nodiscard]] std::span<const MoveDelta> deltas() const { return {deltas_.data(), count_}; }
    /// Returns the moves whose results a batch cannot hold. They are not among the `deltas`.
    [[nodiscard]] const MoveList& to_play() const { return to_play_; }

private:
    [[nodiscard]] bool needs_listing(Position& position) const;
    [[nodiscard]] bool fits_batch(const Position& position, Colour side) const;
    [[nodiscard]] std::span<const Square> passed_by(const Move& move) const;
    [[nodiscard]] bool fill_by_playing(Position& position, MoveDelta& delta);
    [[nodiscard]] bool fill_from_undo_log(Position& position, MoveDelta& delta);

    const SliceTables& tables_;
    const MoveCounter& counter_;
    const Referee& referee_;
    int plies_ = 0;
    MoveList moves_;
    MoveList to_play_;
    std::vector<MoveDelta> deltas_;
    std::size_t count_ = 0;
};

}  // namespace legwork::fast
