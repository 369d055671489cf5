#pragma once

#include <optional>
#include <string>

#include "engine/piece_checks/piece_checks.hpp"
#include "legwork/generator.hpp"

namespace legwork {

/// The FEN of a position of the variant in which the overlap's move is legal and is generated more
/// than once: its arrangement, with real pieces and the royal ones added. Nothing if none was
/// found.
[[nodiscard]] std::optional<std::string> witness_position(const Generator& generator, Piece piece,
                                                          const Overlap& overlap);

}  // namespace legwork
