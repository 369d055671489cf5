#pragma once

// The syntax of Fairy-Max's move descriptors. ../fmax.cpp turns them into legs.

#include <string_view>

#include "legwork/board.hpp"

namespace legwork::fmax {

/// Fairy-Max refuses a wider board.
inline constexpr int max_files = 12;

/// The bits of a mode's low digit, which the digit before it toggles.
namespace digit {
inline constexpr unsigned capture = 1;
inline constexpr unsigned move = 2;
inline constexpr unsigned stop = 4;
inline constexpr unsigned hop = 8;
// With low digit 4, two bits of the toggle digit have meanings of their own.
inline constexpr unsigned no_en_passant = 4;
inline constexpr unsigned passes_pieces = 8;
}  // namespace digit

/// The fields of `STEP,MODE` or `STEP,MODE,STEP2`.
struct Descriptor {
    int step = 0;
    int second_step = 0;
    int high_bits = 0;  // of the mode; on a multi-path move, the step that it takes twice
    unsigned low = 0;
    unsigned toggle = 0;
    bool cylinder = false;
    bool multi_path = false;
    int delay = 0;  // on a hopper, its two bits mean `collides` and `hops_friends_only`

    [[nodiscard]] bool collides() const { return (delay & 1) != 0; }
    [[nodiscard]] bool hops_friends_only() const { return (delay & 2) != 0; }
    [[nodiscard]] bool hops() const { return (low & digit::hop) != 0; }
    [[nodiscard]] bool first_move_only() const { return low == digit::stop; }
};

/// Returns whether the word starts as a descriptor does, with a number and a comma.
[[nodiscard]] bool looks_like_descriptor(std::string_view word);

/// Reads one descriptor. Throws InputError.
[[nodiscard]] Descriptor parse_descriptor(std::string_view word);

/// Returns the offset of a step on Fairy-Max's board, whose rows are 16 squares apart and run from
/// Black's side.
[[nodiscard]] Offset decode_step(int step);

/// The warning of a descriptor that legwork plays as meant, and Fairy-Max does not.
inline constexpr std::string_view wide_wrap_warning =
    "Fairy-Max wraps a leap this wide wrongly; legwork wraps it properly";

/// The warning of a castling descriptor that Fairy-Max tries to play, and legwork does not.
inline constexpr std::string_view crooked_castling_warning =
    "castling goes along the rank, by a first step of 1 or -1; this descriptor is left out";

/// Returns whether a pawn with this first descriptor can be taken en passant on both squares of a
/// triple step. Otherwise Fairy-Max remembers only the last square passed.
[[nodiscard]] bool enables_long_en_passant(const Descriptor& first, const Board& board);

/// Returns whether the descriptor is a first move that only a pawn can have, such as -16,24.
[[nodiscard]] bool is_for_pawns_only(const Descriptor& descriptor);

}  // namespace legwork::fmax
