#pragma once

#include "engine/notation/fmax/ray.hpp"

namespace legwork::fmax {

/// The warning of a castling descriptor that Fairy-Max tries to play, and legwork does not.
inline constexpr std::string_view crooked_castling_warning =
    "castling goes along the rank, by a first step of 1 or -1; this descriptor is left out";

/// Whether a pawn whose first descriptor this is can be taken e.p. on both squares of a triple
/// step. Otherwise Fairy-Max remembers only the last square passed.
[[nodiscard]] bool enables_long_en_passant(const Descriptor& first, const Board& board);

/// Whether it is a first move that means nothing on another piece than a pawn, such as -16,24.
[[nodiscard]] bool is_for_pawns_only(const Descriptor& descriptor);

/// Adds the pawn's push, the jump or the castling of a descriptor with low digit 4.
/// Throws InputError.
void add_first_move(const Ray& ray, bool long_en_passant);

}  // namespace legwork::fmax
