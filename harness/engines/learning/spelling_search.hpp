#pragma once

#include "harness/engines/learning/quiz.hpp"

/// Finds how an engine spells. `told` is the user's engine file, whose keys are left as they are.
namespace legwork::harness {

/// Who decides a spelling. Where the protocol does, another one is a fault: learning then changes
/// nothing, and only notes the engine-file line that would allow it.
enum class Spelt : bool { by_engine, by_protocol };

/// How the plain positions of a variant were answered in the end.
struct VariantReport {
    std::size_t asked = 0;
    std::size_t right = 0;
    std::size_t understood = 0;  // these include the right ones
};

/// Tries other ranks, letters and forms of the hand until the plain positions come out right.
VariantReport learn_variant_spelling(Quiz& quiz, const Setting& told, Spelt spelt);

void learn_whether_it_plays_moves(Quiz& quiz, const Setting& told, Spelt spelt);

/// How the engine wants castling and promotion. What is found holds for all variants.
void learn_move_spelling(Quiz& quiz, const Setting& told, Spelt spelt);

}  // namespace legwork::harness
