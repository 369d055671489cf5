#pragma once

#include "engine/notation/fmax/ray.hpp"

namespace legwork::fmax {

/// Whether a pawn whose first descriptor this is can be taken e.p. on both squares of a triple
/// step. Otherwise Fairy-Max remembers only the last square passed.
[[nodiscard]] bool enables_long_en_passant(const Descriptor& first, const Board& board);

/// Whether it is a first move that means nothing on another piece than a pawn, such as -16,24.
[[nodiscard]] bool is_for_pawns_only(const Descriptor& descriptor);

/// Adds the pawn's push, the jump or the castling of a descriptor with low digit 4.
/// Throws InputError.
void add_first_move(const Ray& ray, bool long_en_passant);

}  // namespace legwork::fmax
