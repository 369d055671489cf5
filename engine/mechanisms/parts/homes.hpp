#pragma once

#include "engine/mechanisms/castling.hpp"

namespace legwork {

/// Where pieces are reborn: on one of their start squares, or of those that a `homes` key gives.
class Homes {
public:
    /// Refuses a piece among whose squares the place of a capture does not decide.
    Homes(const Rules& rules, const Setting& setting, const ByColour<TypeSet>& pieces);

    void link(const Rules& rules) { castling_ = rules.mechanism<Castling>(); }

    [[nodiscard]] Square of(Piece piece, Square captured_on) const {
        return homes_[piece.index()][captured_on];
    }
    /// Puts the piece there as one that has never moved.
    void revive(Position& position, Piece piece, Square home) const;

private:
    std::vector<std::vector<Square>> homes_{Piece::index_limit};
    const Castling* castling_ = nullptr;
};

}  // namespace legwork
