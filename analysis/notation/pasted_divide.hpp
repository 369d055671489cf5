#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/counting/answer.hpp"
#include "analysis/notation/spelling.hpp"

namespace legwork {

/// One divide, or one list of moves, as a person has copied it from a program's output.
struct PastedDivide {
    /// The moves are in legwork's spelling, and the total is their sum. In a list, each counts 1.
    Divide divide;
    bool has_counts = false;
    std::optional<Count> other_total;  // that the program has printed, if it is not that sum
    Spelling spelling;                 // the program's
    std::size_t legal_moves = 0;       // among the divide's
    /// The lines that seem to hold a move, but are unlike the lines of the divide.
    std::vector<std::string> lines_left_out;
};

/// Reads a move and its count from each line, whatever stands round them. Throws InputError if the
/// text has no move, has several divides, or does not say which promotion is which.
[[nodiscard]] PastedDivide read_pasted_divide(const Generator& generator, Position position,
                                              std::string_view text);

}  // namespace legwork
