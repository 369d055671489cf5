#pragma once

#include "engine/board/neighbours.hpp"
#include "engine/referee/mechanism.hpp"

namespace legwork {

/// Ties a drop to the pieces that are already on the board.
class Placing final : public Mechanism {
public:
    Placing(const Rules& rules, const Setting& setting);

    /// Where the side may drop, among the empty squares. It may hold others too.
    [[nodiscard]] SquareSet allowed_squares(const Position& position, Colour side) const;

private:
    enum class Rule : std::uint8_t { beside_friend, apart, enclosing, falling };

    /// The squares one step from any of `squares`, in the first so many directions.
    [[nodiscard]] SquareSet next_to(const SquareSet& squares, std::size_t directions) const;
    [[nodiscard]] SquareSet enclosing_squares(const Position& position, Colour side) const;

    Neighbours neighbours_;
    Rule rule_;
    ByColour<SquareSet> opening_;
};

}  // namespace legwork
