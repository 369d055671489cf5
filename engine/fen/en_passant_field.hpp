#pragma once

// The en passant field of a FEN: passed squares and, where they leave it in doubt, the victim.

#include <string>
#include <string_view>
#include <vector>

#include "legwork/position.hpp"

namespace legwork {

void read_en_passant_field(Position& position, std::string_view field,
                           std::vector<std::string>& warnings);

/// Throws InputError if the field was dropped although it points at a capture that can be made: it
/// names the victim instead of the square passed, or has other squares beside that one.
void refuse_miswritten_en_passant(const Position& position, std::string_view field);

/// Lists only squares on which some piece could take, pinned or not.
[[nodiscard]] std::string write_en_passant_field(const Position& position);

/// Those squares.
[[nodiscard]] SquareSet usable_en_passant_squares(const Position& position);

/// Reads squares that are written without separators, as in "b3c4". Throws InputError.
[[nodiscard]] SquareSet read_square_run(const Board& board, std::string_view text);
[[nodiscard]] std::string write_square_run(const Board& board, const SquareSet& squares);

}  // namespace legwork
