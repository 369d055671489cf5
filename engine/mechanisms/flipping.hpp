#pragma once

#include "engine/board/neighbours.hpp"
#include "engine/position/position.hpp"

namespace legwork {

/// How many enemy pieces lie in an unbroken line from `square` to a piece of `side`.
[[nodiscard]] int enclosed_count(const Position& position, const Neighbours& neighbours,
                                 Square square, std::size_t direction, Colour side);

/// Whether a piece of `side` stands next to the square.
[[nodiscard]] bool stands_beside(const Position& position, const Neighbours& neighbours,
                                 Square square, Colour side);

}  // namespace legwork
