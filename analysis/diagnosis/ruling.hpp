#pragma once

#include <string>

#include "legwork/generator.hpp"

namespace legwork::harness {

/// What the rules say about any text that an engine gives as a move: "a legal move of the Pawn
/// (capture, en passant)", or "illegal: blocked on d5".
[[nodiscard]] std::string ruling_on(const Generator& generator, Position& position,
                                    const std::string& move);

}  // namespace legwork::harness
