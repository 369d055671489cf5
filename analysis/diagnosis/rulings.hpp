#pragma once

#include <string>

#include "legwork/generator.hpp"

/// What the rules say about moves that may be illegal.
namespace legwork {

/// Judges any text that an engine gives as a move. Returns words such as "a legal move of the Pawn
/// (capture, en passant)" or "illegal: blocked on d5".
[[nodiscard]] std::string ruling_on(const Generator& generator, Position& position,
                                    const std::string& move);

/// Returns the illegal moves that a faulty generator is likely to allow: those that a rule forbids,
/// those that are blocked or have lost their right, and drops on any empty square. One absurd move
/// is added, to show up an engine that takes whatever it is offered.
[[nodiscard]] MoveList tempting_moves(const Generator& generator, Position& position);

}  // namespace legwork
