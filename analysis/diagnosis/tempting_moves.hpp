#pragma once

#include "legwork/generator.hpp"

namespace legwork::harness {

/// The illegal moves that a faulty generator is likely to allow: those that a rule forbids, those
/// that are blocked or have lost their right, and drops on any empty square. One that no rule comes
/// near is added, to show up an engine that takes whatever it is offered.
[[nodiscard]] MoveList tempting_moves(const Generator& generator, Position& position);

}  // namespace legwork::harness
