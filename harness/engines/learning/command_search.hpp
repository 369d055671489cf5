#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/engines/learning/attempt_log.hpp"
#include "harness/engines/learning/pattern_finder.hpp"
#include "harness/engines/learning/quiz.hpp"

namespace legwork::harness {

/// How long to wait for the answer to a command that the engine may not know.
struct Waiting {
    Seconds timeout;  // until the engine seems to have nothing left to do
    // The further wait for a count in another thread, which as a rule only `go` starts.
    Seconds grace;
    Seconds grace_after_go;

    [[nodiscard]] Seconds grace_for(const std::string& command) const {
        return command.starts_with("go ") ? grace_after_go : grace;
    }
};

/// Tries commands on plain positions until one gives the known answers.
class CommandSearch {
public:
    CommandSearch(std::vector<std::string> commands, Waiting waiting, AttemptLog& log)
        : commands_(std::move(commands)), waiting_(waiting), log_(log) {}

    /// Puts the commands that work, with their patterns, into the engine's dialogue. Returns false
    /// if none of the first `most_commands` does. No command is tried twice in one variant.
    [[nodiscard]] bool settle(Quiz& quiz, std::size_t most_commands);

    /// Returns the commands that printed no number and no complaint, perhaps because of buffering.
    [[nodiscard]] const std::vector<std::string>& silent_commands() const { return silent_; }
    /// Returns the numbers that the commands print for the engine's own start position.
    [[nodiscard]] std::set<Count> numbers_at_own_start(Quiz& quiz, const std::string& start_command,
                                                       int depth);
    /// Returns whether a command is left that may still count the positions of another variant.
    [[nodiscard]] bool has_commands_left() const { return !commands_.empty(); }

private:
    struct Found {
        CountCommand perft;
        CountCommand divide;
    };

    [[nodiscard]] Sample sample(Quiz& quiz, const std::string& command, const Position& position,
                                int depth);
    [[nodiscard]] std::optional<Found> examine_command(Quiz& quiz, const std::string& command,
                                                       bool needs_moves);
    [[nodiscard]] std::vector<Sample> samples_of(Quiz& quiz, const std::string& command,
                                                 bool needs_moves);
    void give_up(const std::string& command, bool is_silent);

    std::vector<std::string> commands_;
    Waiting waiting_;
    AttemptLog& log_;
    std::vector<PlainPosition> plain_;
    std::vector<std::string> silent_;
    std::set<std::pair<std::string, std::string>> tried_;  // pairs of variant and command
    Lines first_transcript_;                               // of the latest command
    Lines latest_transcript_;
    bool is_busy_ = false;  // after the latest sample
    bool position_was_refused_ = false;
};

// If no command gives the known counts, the engine has no perft command, or a broken one. An engine
// has a command if it reacts otherwise than to the same line with a made-up word.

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

/// Returns the first of the commands that the engine has, going by plain positions.
[[nodiscard]] std::optional<FailingCommand> find_failing_command(
    Quiz& quiz, const std::vector<std::string>& commands, const Waiting& waiting);

}  // namespace legwork::harness
