#pragma once

#include "engine/mechanisms/castling.hpp"

namespace legwork {

/// Where pieces are reborn: on one of their start squares, or of those that a `homes` key gives.
class Homes {
public:
    /// Throws InputError if the square of a capture does not choose one of a piece's homes.
    Homes(const Rules& rules, const Setting& setting, const ByColour<TypeSet>& pieces);

    void link(const Rules& rules) { castling_ = rules.mechanism<Castling>(); }

    [[nodiscard]] Square of(Piece piece, Square captured_on) const {
        return homes_[piece.index()][captured_on];
    }
    /// Puts the piece on its home square, as one that has never moved.
    void revive(Position& position, Piece piece, Square home) const;

private:
    std::vector<std::vector<Square>> homes_{Piece::index_limit};
    const Castling* castling_ = nullptr;
};

}  // namespace legwork
