#pragma once

#include <span>
#include <string>
#include <string_view>

#include "harness/engines/dialogue/dialogue.hpp"
#include "harness/engines/protocols/answers.hpp"

namespace legwork::harness {

/// Reads the answer to a command by its patterns, line by line. Throws SenselessAnswer.
class PatternReader {
public:
    PatternReader(const CountCommand& command, int depth) : command_(command), depth_(depth) {}

    /// Returns whether that line was the total, which ends the answer.
    bool take(std::string_view line);
    [[nodiscard]] Divide finish();

private:
    const CountCommand& command_;
    int depth_;
    int totals_seen_ = 0;
    bool has_total_ = false;
    Divide answer_;
};

[[nodiscard]] Divide read_by_patterns(const CountCommand& command, int depth,
                                      std::span<const std::string> lines);

}  // namespace legwork::harness
