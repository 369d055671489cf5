#pragma once

// The plain data that this folder's templates use, and every header that they need. The AVX2 build
// includes this file before it switches those instructions on, so that no code that is shared with
// other callers is compiled with them.
//
// The templates take a `Word`: 256 bits with the bitwise operators, where `a - b` is `a & ~b`.
// docs/internals/bit-slicing.md follows a small position through them.

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <new>
#include <utility>

#include "engine/fast/bit_slicing/root_moves.hpp"

namespace legwork::fast {

/// A word has four quarters of 64 lanes. A quarter holds one row, or several if they are narrow.
inline constexpr int quarter_count = 4;
inline constexpr int max_columns = 64;
inline constexpr int max_rows_in_quarter = 4;
inline constexpr int max_rows = quarter_count * max_rows_in_quarter;
/// The lanes of one quarter. Within a row, each column has one bit.
using Columns = std::uint64_t;

/// The most pieces that a batch lists for one side: those of the base position, and the arrivals.
inline constexpr std::size_t max_listed_pieces = max_fast_squares + max_arrivals;

/// A list with a capacity that is known to suffice, so that appending needs no test.
template <class Item, std::size_t Capacity = max_listed_pieces>
class FixedList {
public:
    /// Builds the item in place: copying one that was just put together stalls the processor.
    template <class... Members>
    LEGWORK_INLINE void emplace_back(const Members&... members) {
        assert(size_ < Capacity);
        new (&items_[size_++]) Item{members...};
    }
    LEGWORK_INLINE void shrink_to(std::size_t size) { size_ = size; }
    [[nodiscard]] LEGWORK_INLINE std::size_t size() const { return size_; }
    LEGWORK_INLINE const Item& operator[](std::size_t index) const { return items_[index]; }
    LEGWORK_INLINE Item* begin() { return items_.data(); }
    LEGWORK_INLINE Item* end() { return items_.data() + size_; }
    [[nodiscard]] LEGWORK_INLINE const Item* begin() const { return items_.data(); }
    [[nodiscard]] LEGWORK_INLINE const Item* end() const { return items_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<Item, Capacity> items_;
};

/// A piece of the side to move that stands on one square in some lanes.
struct OwnPiece {
    const SlicedPiece* piece;
    const PieceTrees::FromSquare* trees;
    WordIndex presence;  // the word of those lanes
    Square square;
    Marks marks;
};

/// A piece of the other side that stands on one square in some lanes.
struct EnemyPiece {
    const SlicedPiece* piece;
    Columns arrived_in;  // none if the base position has it there
    WordIndex presence;
    Square square;
};

/// A column whose move lets its piece be taken en passant.
struct EnPassantChance {
    Columns column;
    Square passed;
    Square victim;
    Piece piece;
};

/// What any of the rows that a batch will hold may do to one square.
struct RowChanges {
    PlaneSet planes;  // those that some row makes true
    bool varies;      // the square may differ from row to row, or holds a royal piece
    /// A royal piece stands or arrives there, or a row that is not a plain move or a drop changes
    /// it. Nothing is then assumed about the square.
    bool unpredictable;
};

/// A path along which an enemy piece attacks a square if all its stops let it pass.
struct Threat {
    const AttackStop* first_stop;
    const AttackStop* stops_end;
    const EnemyPiece* attacker;
    WordIndex presence;  // the attacker's, as is `from`
    Square from;
    bool has_screen;

    [[nodiscard]] std::span<const AttackStop> stops() const { return {first_stop, stops_end}; }
};

/// What a move leaves on the squares that it changes.
struct ChangedSquares {
    WideBits squares{};
    std::array<PlaneSet, max_fast_squares> planes;  // set only for those squares
};

/// A move of the second ply.
struct Reply {
    BatchMove found;
    Columns legal_after;  // a bit for each root move

    [[nodiscard]] const Move& played() const { return found.move; }
    [[nodiscard]] std::span<const Square> passed_squares() const {
        return found.passed != nullptr ? *found.passed : std::span<const Square>();
    }
};

/// Builds the counter for one instruction set. `fallback` counts what a batch cannot hold.
using MakeSlicedCounter = std::unique_ptr<SubtreeCounter>(const SliceTables& tables,
                                                          const MoveCounter& fallback);
MakeSlicedCounter portable_sliced_counter;
MakeSlicedCounter native_sliced_counter;

}  // namespace legwork::fast
