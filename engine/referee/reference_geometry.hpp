#pragma once

#include <functional>

#include "engine/legs/walker.hpp"
#include "engine/referee/geometry.hpp"

namespace legwork {

/// Walks the legs on the mailbox every time, with no tables and no shortcuts. The tests compare the
/// fast geometry with it.
class ReferenceGeometry final : public Geometry {
public:
    void add_moves(const Position& position, Colour side, const SquareSet& origins, Listing listing,
                   MoveList& moves) const override;
    [[nodiscard]] bool attacked_from(const Position& position, Square target,
                                     const SquareSet& origins) const override;
    [[nodiscard]] SquareSet passed_squares(const Position& position,
                                           const Move& move) const override;
};

/// Calls `visit` for every open path of the piece on `from`, with the move that it makes.
void for_each_walk(const Position& position, Square from,
                   const std::function<void(const Walk&, const Move&)>& visit);

}  // namespace legwork
