#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/engines/learning/attempt_log.hpp"
#include "harness/engines/learning/pattern_finder.hpp"
#include "harness/engines/learning/quiz.hpp"

namespace legwork::harness {

/// How long a command that may be unknown is waited for.
struct Waiting {
    Seconds timeout;  // until the engine seems to have nothing left to do
    // After that, for a count in another thread. Only `go` leaves its work to one, as a rule.
    Seconds grace;
    Seconds grace_after_go;
};

/// Tries commands on plain positions until one gives the known answers.
class CommandSearch {
public:
    CommandSearch(std::vector<std::string> commands, Waiting waiting, AttemptLog& log)
        : commands_(std::move(commands)), waiting_(waiting), log_(log) {}

    /// Puts the commands and their patterns into the engine's dialogue. False if none settles
    /// among the first `most_commands`. None is tried twice in one game.
    [[nodiscard]] bool settle(Quiz& quiz, std::size_t most_commands);

    /// Those that printed no number and no complaint: their output may be stuck in a buffer.
    [[nodiscard]] const std::vector<std::string>& silent_commands() const { return silent_; }
    /// The numbers that the commands print for the start of the engine's own game.
    [[nodiscard]] std::set<Count> numbers_at_own_start(Quiz& quiz, const std::string& start_command,
                                                       int depth);
    /// Whether any is left that may yet count the positions of another game.
    [[nodiscard]] bool has_hope() const { return !commands_.empty(); }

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
    std::set<std::pair<std::string, std::string>> tried_;  // games and commands
    Lines first_transcript_;                               // of the latest command
    Lines latest_transcript_;
    bool is_busy_ = false;  // after the latest sample
    bool position_was_refused_ = false;
};

}  // namespace legwork::harness
