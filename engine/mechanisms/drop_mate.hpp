#pragma once

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// Some pieces may not be dropped so that they themselves give mate.
class NoDropMate final : public Mechanism {
public:
    explicit NoDropMate(ByColour<TypeSet> pieces)
        : Mechanism("no_drop_mate", hook::sift_moves, Shortcuts::replies), pieces_(pieces) {}

    [[nodiscard]] TypeSet pieces(Colour colour) const { return pieces_[colour]; }

    void sift_moves(const Ply& ply, MoveList& moves) const override;
    [[nodiscard]] std::string objection(const Ply& ply, const Move& move) const override;

private:
    ByColour<TypeSet> pieces_;
};

}  // namespace legwork
