#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/engines/learning/command_search.hpp"

/// When no command gives the known counts, either the engine has no perft, or its perft is broken.
/// An engine has a command if it treats that otherwise than the same line with a made-up word.
namespace legwork::harness {

struct FailingCommand {
    enum class Kind : std::uint8_t {
        breaks_down,  // crashes or hangs
        miscounts,    // prints wrong counts in Stockfish's form
        unreadable,   // prints other numbers
        start_only,   // counts the start position rightly, whatever position is set
    };

    std::string command;
    Kind kind = Kind::breaks_down;
    Lines transcript;
};

/// The first of the commands that the engine has, in plain positions of the quiz's game.
[[nodiscard]] std::optional<FailingCommand> find_failing_command(
    Quiz& quiz, const std::vector<std::string>& commands, const Waiting& waiting);

}  // namespace legwork::harness
