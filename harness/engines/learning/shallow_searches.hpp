#pragma once

#include "harness/engines/learning/quiz.hpp"

/// Quick tests that spare a whole list of moves, which takes a search for each move or a crash for
/// each position of another game. Both throw EngineFailure if the searches do not end.
namespace legwork::harness {

/// Returns whether the engine's best moves at depth 1 are legal in the quiz's variant.
[[nodiscard]] bool finds_legal_moves(Quiz& quiz);

/// Returns whether the engine plays the move that `searchmoves` names.
[[nodiscard]] bool obeys_searchmoves(Quiz& quiz);

}  // namespace legwork::harness
