#pragma once

#include "harness/engines/learning/quiz.hpp"

/// Finds out how an engine spells. The keys that the user's `engine_file` gives are left as they
/// are.
namespace legwork::harness {

/// Who decides a spelling. If the protocol does, another spelling is a fault: learning then changes
/// nothing, and only notes the engine-file line that would allow it.
enum class Spelt : bool { by_engine, by_protocol };

/// How the plain positions of a variant were answered in the end.
struct VariantReport {
    std::size_t asked = 0;
    std::size_t right = 0;
    std::size_t understood = 0;  // these include the right ones
};

/// Tries other ranks, letters and forms of the hand until the plain positions come out right.
VariantReport learn_variant_spelling(Quiz& quiz, const Setting& engine_file, Spelt spelt);

void learn_whether_it_plays_moves(Quiz& quiz, const Setting& engine_file, Spelt spelt);

/// Finds how the engine wants castling and promotion. What is found holds for all variants.
void learn_move_spelling(Quiz& quiz, const Setting& engine_file, Spelt spelt);

/// Tries the commands on plain positions, and keeps the one that prints the most: a FEN of the
/// position, and a hash key that changes with the position and with nothing else.
void learn_show_command(Quiz& quiz, const std::vector<std::string>& commands, Seconds timeout);

/// Sets the option without which the engine leaves out moves, if there is one: strong shogi engines
/// omit a non-promotion that is never better than the promotion.
void learn_option_for_all_moves(Quiz& quiz);

}  // namespace legwork::harness
