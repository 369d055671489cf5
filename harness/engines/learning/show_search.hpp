#pragma once

#include "harness/engines/learning/quiz.hpp"

namespace legwork::harness {

/// Tries the commands on plain positions, and keeps in the engine's spec the one that prints the
/// most: a FEN of the position, and a key that changes with it and with nothing else.
void learn_show_command(Quiz& quiz, const std::vector<std::string>& commands, Seconds timeout);

}  // namespace legwork::harness
