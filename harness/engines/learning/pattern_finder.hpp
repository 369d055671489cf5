#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/engines/dialogue/dialogue.hpp"
#include "harness/engines/process/conversation.hpp"
#include "harness/engines/protocols/answers.hpp"

namespace legwork::harness {

/// What an engine printed for a count whose answer is known.
struct Sample {
    Lines lines;
    int depth = 1;
    Count total = 0;
    /// Says whether these moves and counts, in the engine's spelling, are the right ones.
    std::function<bool(const std::vector<MoveNodes>&)> are_its_moves;
    /// When questions are sent ahead, these come before the answer.
    Lines set_up_lines;
    std::string varying_prompt;  // which `lines` still hold, such as "White(1):"
};

[[nodiscard]] std::set<Count> numbers_in(std::string_view line);
[[nodiscard]] std::set<Count> numbers_in(const Lines& lines);
/// Returns whether the number stands somewhere in the line.
[[nodiscard]] bool holds_number(std::string_view line, Count number);

/// Patterns, and how many of the samples they read rightly.
struct FoundPatterns {
    CountCommand patterns;
    std::size_t right = 0;
    bool is_unsafe = false;  // the total's pattern may fail in another position or at another depth
};

/// Finds the place in the output that most often holds the right total. It must do so at a depth
/// above 1 too, or the number may be only that of the moves.
[[nodiscard]] FoundPatterns find_total_pattern(const std::vector<Sample>& samples);

/// Returns a pattern that reads the total of each sample, all of depth 1. Returns "" if there is
/// none, or if `known` reads any of the samples.
[[nodiscard]] std::string find_pattern_for_depth_1(const std::vector<Sample>& samples,
                                                   const CountCommand& known);

/// Adds the pattern of the move lines to `known`, whose pattern for the total may be empty.
[[nodiscard]] FoundPatterns find_move_pattern(const std::vector<Sample>& samples,
                                              const CountCommand& known);

/// Returns whether one of the lines seems to reject that command. This guesses from the engine's
/// English, only to save waiting for an answer that will not come. Known answers decide a dialect,
/// and no verdict depends on these words.
[[nodiscard]] bool seems_to_reject(std::string_view command, std::span<const std::string> lines);

}  // namespace legwork::harness
