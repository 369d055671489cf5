#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/engines/process/conversation.hpp"

namespace legwork::harness {

/// Returns the transcript under a heading, as whole lines that are safe for a terminal.
[[nodiscard]] std::string transcript_text(const std::string& attempt, const Lines& transcript);

/// The transcripts of the ways of asking that did not work.
class AttemptLog {
public:
    void add(std::string attempt, Lines transcript);

    /// Returns the first few transcripts, a list of the other attempts, and how to add a perft
    /// command.
    [[nodiscard]] std::string advice() const;

private:
    std::vector<std::pair<std::string, Lines>> attempts_;
};

}  // namespace legwork::harness
