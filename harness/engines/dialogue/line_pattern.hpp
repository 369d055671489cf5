#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "harness/engines/dialogue/dialogue.hpp"
#include "harness/engines/protocols/answers.hpp"
#include "legwork/count.hpp"

/// A pattern is a line as an engine prints it, with `{count}`, `{move}`, `{depth}` and `{number}`
/// where it varies, and `...` for any text. A space stands for any white space, or none.
namespace legwork::harness {

struct LineFields {
    Count count = 0;
    std::string move;
    std::optional<int> depth;
};

[[nodiscard]] std::optional<LineFields> match_line(std::string_view pattern, std::string_view line);

/// Throws InputError for an unknown field.
void check_pattern(std::string_view pattern);

/// Returns the line without the prompts at its start.
[[nodiscard]] std::string_view without_prompts(std::string_view line, std::string_view prompt);

/// Reads the answer to a command by its patterns, line by line. Throws UnreadableAnswer.
class PatternReader {
public:
    PatternReader(const CountCommand& command, int depth) : command_(command), depth_(depth) {}

    /// Returns whether that line ends the answer.
    bool take(std::string_view line);
    [[nodiscard]] Divide finish();

private:
    void keep_if_odd_move(std::string_view line);

    const CountCommand& command_;
    int depth_;
    int totals_seen_ = 0;
    bool has_total_ = false;
    Divide answer_;
    // These two are of the lines that only nearly fit the pattern of a move.
    std::vector<MoveNodes> remarked_moves_;
    std::vector<MoveNodes> bare_moves_;
};

[[nodiscard]] Divide read_by_patterns(const CountCommand& command, int depth,
                                      std::span<const std::string> lines);

}  // namespace legwork::harness
