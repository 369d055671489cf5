#pragma once

#include <set>
#include <string>
#include <vector>

#include "harness/engines/learning/pattern_finder.hpp"
#include "harness/engines/learning/quiz.hpp"

namespace legwork::harness {

/// How long to wait for the answer to a command that the engine may not know.
struct Waiting {
    Seconds timeout;  // until the engine seems to have nothing left to do
    // The further wait for a count in another thread, which as a rule only `go` starts.
    Seconds grace;
    Seconds grace_after_go;
    std::size_t most_hangs = 3;  // each costs a whole time-out, so the search ends after so many

    [[nodiscard]] Seconds grace_for(const std::string& command) const {
        return command.starts_with("go ") ? grace_after_go : grace;
    }
};

/// Takes samples of what an engine prints for one command that it may not know.
class CommandTrial {
public:
    CommandTrial(Quiz& quiz, std::string command, const Waiting& waiting)
        : quiz_(quiz), form_{std::move(command)}, waiting_(waiting) {}

    /// Returns the output without prompts, and without a `bestmove` that follows it. Throws
    /// NoCount.
    [[nodiscard]] Sample sample(const Position& position, int depth);

    /// Returns the numbers that the command prints, or none if it does not end. Throws NoCount.
    [[nodiscard]] std::set<Count> numbers_for(const Position& position, int depth);

    [[nodiscard]] const std::string& command() const { return form_.send; }
    /// Returns the command with those patterns, and with the prompt and last line of the samples.
    [[nodiscard]] CountCommand command_with(CountCommand patterns) const;

    // These are of the latest sample.
    [[nodiscard]] const RawOutput& output() const { return output_; }
    /// Returns the lines that hold a digit, but for those that only repeat what the engine was
    /// sent, as "unknown: perft 2" does.
    [[nodiscard]] Lines lines_with_digits() const;
    [[nodiscard]] Lines transcript() const;

private:
    Quiz& quiz_;
    CountCommand form_;  // without the patterns of the total and the moves
    Waiting waiting_;
    Lines sent_;
    Count total_ = 0;
    RawOutput output_;
};

/// The word is as long as `perft`, in case the engine aligns its output.
inline constexpr std::string_view made_up_word = "xyzzy";

/// Returns the command's first word other than `go` and its fields, or "" if it has none.
[[nodiscard]] std::string name_of_command(const std::string& command);
/// Returns the command with the made-up word in place of its name: "go xyzzy {depth}".
[[nodiscard]] std::string with_made_up_word(std::string command);

/// Returns the best grade of an answer's moves, with ranks numbered from 1 or from 0.
[[nodiscard]] Grade grade_of_moves(const Generator& generator, Position position, Spelling spelling,
                                   const Divide& answer, const Divide& known, int depth);

}  // namespace legwork::harness
