#pragma once

// What a mechanism sees of a bit-sliced batch. docs/internals/bit-slicing.md explains the terms.

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "legwork/move.hpp"
#include "legwork/position.hpp"

namespace legwork {

/// A yes or no for each of the 256 positions of a batch. `a - b` is `a & ~b`.
struct Lanes {
    std::array<std::uint64_t, 4> bits{};

    [[nodiscard]] static Lanes all() { return ~Lanes{}; }
    [[nodiscard]] bool any() const { return (bits[0] | bits[1] | bits[2] | bits[3]) != 0; }

    Lanes operator~() const { return {{~bits[0], ~bits[1], ~bits[2], ~bits[3]}}; }
    Lanes operator&(const Lanes& other) const {
        return {{bits[0] & other.bits[0], bits[1] & other.bits[1], bits[2] & other.bits[2],
                 bits[3] & other.bits[3]}};
    }
    Lanes operator|(const Lanes& other) const {
        return {{bits[0] | other.bits[0], bits[1] | other.bits[1], bits[2] | other.bits[2],
                 bits[3] | other.bits[3]}};
    }
    Lanes operator-(const Lanes& other) const { return *this & ~other; }
    void operator&=(const Lanes& other) { *this = *this & other; }
    void operator|=(const Lanes& other) { *this = *this | other; }
    void operator-=(const Lanes& other) { *this = *this - other; }
};

/// What a rule says of the positions of a batch. In all other lanes the rule has no effect.
struct LaneVerdict {
    Lanes ended;     // the game is over
    Lanes doubtful;  // the referee counts these one by one, unless they have ended
};

/// A move of the side to move in a batch. `move.taken` is not set, since it depends on the lane.
struct BatchMove {
    Move move;
    Piece partner;                                // as it stands after castling
    const std::vector<Square>* passed = nullptr;  // if the move opens en passant
};

/// A move, with the lanes in which it is legal so far. One move may be listed several times, with
/// lanes that do not overlap.
struct LaneMove {
    Lanes lanes;
    BatchMove found;
};

/// The positions of a batch. Each lies one move, or one move of each side, after `root()`.
class LanePositions {
public:
    /// The kernel's words lie side by side at `words`. From `first_plane` on, each square has four,
    /// of which the first two are its `vacant` and its `enemy`.
    LanePositions(const void* words, std::size_t first_plane, std::size_t most_pieces)
        : words_(static_cast<const std::byte*>(words)),
          first_plane_(first_plane),
          standing_(1 + most_pieces) {}

    [[nodiscard]] const Position& root() const { return *root_; }
    [[nodiscard]] Colour side() const { return side_; }
    /// Returns all lanes in which the side to move is in check, and perhaps some more.
    [[nodiscard]] const Lanes& may_be_in_check() const { return may_be_in_check_; }
    /// Returns the lanes whose moves `filter_lanes` is given.
    [[nodiscard]] const Lanes& active() const { return active_; }
    /// Returns the watched types that the side has on the board in some lane.
    [[nodiscard]] TypeSet types_on_board(Colour colour) const { return on_board_[colour]; }

    /// Returns the types that the side to move has in hand in some lane.
    [[nodiscard]] TypeSet types_in_hand() const { return in_hand_; }
    /// Returns a number that no other batch of this thread has, for the key of a cache.
    [[nodiscard]] std::uint64_t serial() const { return serial_; }

    /// Whether the move takes away what stands on the square.
    [[nodiscard]] static bool changes(const Move& move, Square square) {
        return square == move.from || square == move.to || square == move.partner ||
               (move.victim_count != 0 && std::ranges::count(move.victims(), square) != 0);
    }

    [[nodiscard]] Lanes vacant(Square square) const { return word(first_plane_ + 4 * square); }
    /// Returns the lanes in which the square is vacant once the side to move has made the move.
    [[nodiscard]] Lanes vacant_after(const Move& move, Square square) const {
        if (move.arrives_on(square)) return {};
        return changes(move, square) ? Lanes::all() : vacant(square);
    }
    /// Returns those lanes of the move in which it captures.
    [[nodiscard]] Lanes capturing(const LaneMove& listed) const {
        const Move& move = listed.found.move;
        if (move.victim_count != 0) return listed.lanes;
        if (move.kind != MoveKind::normal) return {};
        return listed.lanes & word(first_plane_ + 4 * move.to + 1);
    }

    /// Calls `visit(piece, square, lanes)` for each square on which such a piece stands in some
    /// lane.
    template <class Visit>
    void for_each_piece(Colour colour, TypeSet types, const Visit& visit) const {
        for (const PieceType type : types& on_board_[colour]) {
            const Piece piece(colour, type);
            for (std::size_t at = latest_[piece.index()]; at != 0; at = standing_[at].earlier)
                visit(piece, standing_[at].square, word(standing_[at].word));
        }
    }
    /// Does the same once the side to move has made the move, which does not gate.
    template <class Visit>
    void for_each_piece_after(const BatchMove& made, Colour colour, TypeSet types,
                              const Visit& visit) const {
        const Move& move = made.move;
        for_each_piece(colour, types, [&](Piece piece, Square square, const Lanes& lanes) {
            if (!changes(move, square)) visit(piece, square, lanes);
        });
        if (types.contains(move.arrives, colour)) visit(move.arrives, move.to, Lanes::all());
        if (types.contains(made.partner, colour))
            visit(made.partner, move.partner_to(), Lanes::all());
    }

    /// Returns the lanes that have at least `number` such pieces, in a zone or anywhere.
    [[nodiscard]] Lanes at_least(std::size_t number, Colour colour, TypeSet types,
                                 const SquareSet* zone = nullptr) const;

    // The kernel calls these for each batch.

    void reset(const Position& root, Colour side, TypeSet in_hand, const Lanes& may_be_in_check);
    /// Notes that the piece stands on the square in the lanes of that word.
    void add(Piece piece, Square square, std::uint16_t word) {
        standing_[++added_] = {square, word, latest_[piece.index()]};
        latest_[piece.index()] = added_;
        on_board_[piece.colour()].insert(piece.type());
    }
    void set_active(const Lanes& lanes) { active_ = lanes; }

private:
    struct Standing {
        Square square;
        std::uint16_t word;
        std::uint16_t earlier;  // the entry of the same piece that was added before, or 0
    };

    [[nodiscard]] Lanes word(std::size_t index) const {
        Lanes lanes;
        std::memcpy(lanes.bits.data(), words_ + index * sizeof(Lanes), sizeof(Lanes));
        return lanes;
    }

    const std::byte* words_;
    std::size_t first_plane_;
    const Position* root_ = nullptr;
    Colour side_ = white;
    std::uint64_t serial_ = 0;
    TypeSet in_hand_;
    Lanes may_be_in_check_;
    Lanes active_;
    ByColour<TypeSet> on_board_;
    std::vector<Standing> standing_;  // from 1 on
    std::uint16_t added_ = 0;
    std::array<std::uint16_t, Piece::index_limit> latest_{};  // by piece: its last entry, or 0
    mutable std::vector<Lanes> at_least_;                     // by number
};

}  // namespace legwork
