#pragma once

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// The legs say who opens en passant and who takes; this records the chance, and narrows it.
class EnPassant final : public Mechanism {
public:
    EnPassant(const Rules& rules, const Setting& setting);

    /// Records the squares that a move, about to be made, passes.
    void open(const Ply& ply, const Move& move) const;

    /// Where that side may take en passant.
    [[nodiscard]] const SquareSet& zone(Colour taker) const { return zone_[taker]; }
    [[nodiscard]] TypeSet takers(Colour colour) const { return takers_[colour]; }
    [[nodiscard]] bool promotes() const { return promotes_; }

    void expand_moves(const Ply& ply, MoveList& moves) const override;

private:
    ByColour<SquareSet> zone_;
    ByColour<TypeSet> takers_;
    bool promotes_;
};

}  // namespace legwork
