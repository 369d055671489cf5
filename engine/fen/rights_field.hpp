#pragma once

// The castling field of a FEN, which also lists gates.

#include <string>
#include <string_view>
#include <vector>

#include "legwork/position.hpp"

namespace legwork {

/// Marks the pieces that the field names. Reads KQkq, X-FEN and file letters.
void read_rights(Position& position, std::string_view field, std::vector<std::string>& warnings);

/// Throws InputError if the field has rights that only Chess960 bears out. One that a single move
/// from a start square has left behind is merely stale.
void refuse_chess960_rights(const Position& position, std::string_view field);

[[nodiscard]] std::string write_rights(const Position& position);

/// Gives its unmoved form to each piece on a start square of its type, unless the castling rights
/// show that it has moved.
void infer_unmoved_pieces(Position& position);

}  // namespace legwork
