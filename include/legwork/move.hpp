#pragma once

#include <array>
#include <span>
#include <vector>

#include "leg.hpp"
#include "piece.hpp"

namespace legwork {

enum class MoveKind : std::uint8_t {
    normal,      // along a piece's legs; it may end where it began
    en_passant,  // its last victim is the piece that has just moved
    castling,    // `partner` is where the other piece stands
    drop,        // `from` is `no_square`
    pass,        // `from` and `to` are the square that spells it
    lift,        // the piece goes to the hand; `to` is `from`
};

struct Move {
    Square from = no_square;
    Square to = no_square;
    Piece piece;    // as it stands on `from`, or lies in the hand
    Piece arrives;  // as it stands on `to` afterwards
    Piece taken;    // what stood on `to`
    Piece placed;   // a gated piece or a wall, put on `placed_on`
    MoveKind kind = MoveKind::normal;
    bool promotes = false;  // `arrives` is a promotion, or the piece's other face
    bool opens_en_passant = false;
    std::uint8_t victim_count = 0;
    Square partner = no_square;  // in a normal move: where `taken` is unloaded
    Square placed_on = no_square;
    std::array<Square, max_victims> victim_squares{};
    Square sent_to = no_square;  // where a rule puts the piece, once it has arrived on `to`
    bool takes_aside = false;    // a rule takes pieces for it that are not among its `victims()`

    /// The squares other than `to` whose pieces it takes, in order.
    [[nodiscard]] std::span<const Square> victims() const {
        return {victim_squares.data(), victim_count};
    }
    void add_victim(Square square) { victim_squares.at(victim_count++) = square; }
    [[nodiscard]] bool captures() const {
        return taken.is_piece() || victim_count != 0 || takes_aside;
    }
    /// Where the piece stands afterwards.
    [[nodiscard]] Square ends_on() const { return sent_to != no_square ? sent_to : to; }

    /// Whether it changes no squares but `from` and `to`, before side effects.
    [[nodiscard]] bool is_plain() const {
        return victim_count == 0 && partner == no_square && placed_on == no_square &&
               sent_to == no_square && !takes_aside;
    }
    /// In castling, where the partner lands: beside the king, on the side that the king came from.
    [[nodiscard]] Square partner_to() const { return partner > from ? to - 1 : to + 1; }
    /// Whether it puts a piece there.
    [[nodiscard]] bool arrives_on(Square square) const {
        return square == ends_on() || square == placed_on ||
               square == (kind == MoveKind::castling ? partner_to() : partner);
    }

    friend bool operator==(const Move&, const Move&) = default;
};

using MoveList = std::vector<Move>;

}  // namespace legwork
