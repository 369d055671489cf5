#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/engines/process/conversation.hpp"

namespace legwork::harness {

/// Whole lines, safe for a terminal.
[[nodiscard]] std::string transcript_text(const std::string& attempt, const Lines& transcript);

/// The transcripts of what was tried in vain.
class AttemptLog {
public:
    void add(std::string attempt, Lines transcript);

    /// The first few transcripts, a list of all else that was tried, and how to add a perft
    /// command.
    [[nodiscard]] std::string advice() const;

private:
    std::vector<std::pair<std::string, Lines>> attempts_;
};

}  // namespace legwork::harness
