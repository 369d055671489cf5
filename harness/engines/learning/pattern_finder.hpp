#pragma once

#include <functional>
#include <set>
#include <string>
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
    /// Whether these, as the engine spells them, are the moves with their counts.
    std::function<bool(const std::vector<MoveNodes>&)> are_its_moves;
};

[[nodiscard]] std::set<Count> numbers_in(std::string_view line);
/// Whether the number stands somewhere in the line.
[[nodiscard]] bool holds_number(std::string_view line, Count number);

/// Patterns, and how many of the samples they read rightly.
struct FoundPatterns {
    CountCommand patterns;
    std::size_t right = 0;
};

/// The place in the output that follows the right total most often. It must do so at depth 2 or
/// more as well, or it may be the number of moves.
[[nodiscard]] FoundPatterns find_total_pattern(const std::vector<Sample>& samples);

/// Adds the pattern of the move lines to `known`, whose pattern for the total may be empty.
[[nodiscard]] FoundPatterns find_move_pattern(const std::vector<Sample>& samples,
                                              const CountCommand& known);

}  // namespace legwork::harness
