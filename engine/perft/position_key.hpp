#pragma once

#include <cstdint>

#include "engine/referee/symmetry.hpp"
#include "legwork/position.hpp"

namespace legwork {

/// A 128-bit Zobrist key of all the state that can affect a count.
struct PositionKey {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    PositionKey& operator^=(const PositionKey& other) {
        low ^= other.low;
        high ^= other.high;
        return *this;
    }
    friend auto operator<=>(const PositionKey&, const PositionKey&) = default;
};

// Given an `image`, these three return the key of the position's image under that symmetry.

/// The key of the board, with its marks, and of the hands.
[[nodiscard]] PositionKey placement_key(const Position& position, const Symmetry* image = nullptr);

/// The placement key of a position, from the one that it had before its latest changes.
[[nodiscard]] PositionKey updated_placement_key(PositionKey before, const Position& position,
                                                const Symmetry* image = nullptr);

/// Adds the side to move, the slots and the depth. En passant counts only if `en_passant_matters`,
/// so that a chance that no piece can use does not keep two positions apart.
[[nodiscard]] PositionKey whole_key(PositionKey placement, const Position& position, int depth,
                                    bool en_passant_matters, const Symmetry* image = nullptr);

}  // namespace legwork
