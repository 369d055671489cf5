#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/engines/learning/attempt_log.hpp"
#include "harness/engines/learning/command_trial.hpp"
#include "harness/engines/learning/own_game.hpp"

namespace legwork::harness {

/// Tries commands on plain positions until one gives the known answers.
class CommandSearch {
public:
    /// `divides` are tried only once one of the `commands` has given totals without the moves.
    CommandSearch(std::vector<std::string> commands, std::vector<std::string> divides,
                  Waiting waiting, AttemptLog& log);

    /// Puts the commands that work, with their patterns, into the engine's dialogue. Returns false
    /// if none of the first `most_commands` does. No question is tried twice.
    [[nodiscard]] bool settle(Quiz& quiz, std::size_t most_commands);

    /// Returns whether a command has printed the count on standard error, which only a terminal
    /// joins to the output.
    [[nodiscard]] bool counts_on_standard_error() const { return counts_on_standard_error_; }
    /// Returns the commands that printed no number and no complaint in some position, perhaps
    /// because of buffering. The likeliest come first.
    [[nodiscard]] const std::vector<std::string>& silent_commands() const { return silent_; }
    /// Returns the variants whose start position has a count that the likeliest commands print for
    /// the engine's own start, the likeliest first. Without a `start_command`, that is the position
    /// of a fresh process.
    [[nodiscard]] Variants games_at_own_start(Quiz& quiz, const std::string& start_command,
                                              const Catalogue& catalogue);
    /// Returns whether a command is left that may still count the positions of another variant.
    [[nodiscard]] bool has_commands_left() const { return !commands_.empty(); }

    /// Nearly every engine has one of so many first candidates.
    static constexpr std::size_t likeliest_commands = 2;

private:
    struct Found {
        CountCommand perft;
        CountCommand divide;
    };

    [[nodiscard]] std::optional<Found> find_perft(Quiz& quiz, std::size_t most_commands);
    [[nodiscard]] CountCommand find_divide(Quiz& quiz, const std::string& perft);
    [[nodiscard]] std::optional<Found> examine_command(Quiz& quiz, const std::string& command,
                                                       bool needs_moves);
    /// Returns no samples if the command is given up.
    [[nodiscard]] std::vector<Sample> samples_of(Quiz& quiz, CommandTrial& trial, bool needs_moves);
    /// Returns why the command's first answer shows that it is not worth another question.
    [[nodiscard]] std::optional<Trouble> first_trouble(Quiz& quiz, CommandTrial& trial,
                                                       const Sample& sample,
                                                       const Position& position);
    /// Returns the lines with digits, such as those of a board, that the engine prints for the
    /// command with a made-up name.
    [[nodiscard]] Lines numbers_for_nonsense(Quiz& quiz, const std::string& command,
                                             const Position& position, int depth);
    /// Returns the pattern of the total at depth 1, or "" if `known` needs none.
    [[nodiscard]] std::string wording_at_depth_1(Quiz& quiz, CommandTrial& trial,
                                                 const std::vector<Sample>& samples,
                                                 const CountCommand& known);
    void note_silence(const std::string& command);
    void give_up(const std::string& command, Trouble trouble);
    void count_hang();
    /// Returns how many crashes end this trial of the command.
    [[nodiscard]] std::size_t failures_allowed(const std::string& variant,
                                               const std::string& command);
    [[nodiscard]] bool is_likely(const std::string& command) const;

    // These two hold what is still worth trying.
    std::vector<std::string> commands_;
    std::vector<std::string> divides_;
    std::vector<std::string> lacking_;  // which the engine has in no variant
    std::vector<std::string> likely_commands_;
    Waiting waiting_;
    AttemptLog& log_;
    std::vector<PlainPosition> plain_;
    std::vector<std::string> silent_;
    std::set<std::pair<std::string, Lines>> tried_;  // the variant, and the first question as sent
    std::set<std::pair<std::string, std::string>> examined_;  // pairs of variant and command
    std::size_t hangs_ = 0;
    std::size_t trials_ = 0;
    bool position_was_refused_ = false;
    bool counts_on_standard_error_ = false;
};

// If no command gives the known counts, the engine has no perft command, or a broken one. An engine
// has a command if it reacts otherwise than to the same line with a made-up word.

struct FailingCommand {
    enum class Kind : std::uint8_t {
        breaks_down,    // crashes or hangs
        miscounts,      // prints wrong counts in Stockfish's form
        unreadable,     // prints other numbers
        start_only,     // counts the start position rightly, whatever position is set
        ignores_depth,  // prints the same numbers at depths 1 and 2, and so is no perft to a depth
    };

    std::string command;
    Kind kind = Kind::breaks_down;
    Lines transcript;
};

/// Returns the first of the commands that the engine has, going by plain positions.
[[nodiscard]] std::optional<FailingCommand> find_failing_command(
    Quiz& quiz, const std::vector<std::string>& commands, const Waiting& waiting);

/// Returns the command with its patterns, if it counts several plain positions rightly, at both
/// depths, and miscounts others. Only a perft command with a gross bug does that.
[[nodiscard]] std::optional<CountCommand> if_erratic(Quiz& quiz, const std::string& command,
                                                     const Waiting& waiting);

/// Returns the command with its patterns, if it counts the start position rightly at depths 2 and
/// 3. Only a perft command does that, whatever it does in other positions or at depth 1.
[[nodiscard]] std::optional<CountCommand> if_right_at_start(Quiz& quiz, const std::string& command,
                                                            const Waiting& waiting);

}  // namespace legwork::harness
