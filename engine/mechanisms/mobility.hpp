#pragma once

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// A piece may not be moved or dropped, unpromoted, to a square from which it could never move.
class MustStayMobile final : public Mechanism {
public:
    explicit MustStayMobile(const Rules& rules);

    [[nodiscard]] const SquareSet& live_squares(Piece piece) const { return live_[piece.index()]; }

    void sift_moves(const Ply& ply, MoveList& moves) const override;
    [[nodiscard]] std::string objection(const Ply& ply, const Move& move) const override;

private:
    std::vector<SquareSet> live_;  // by piece
};

}  // namespace legwork
