#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "reports/record/result.hpp"

namespace legwork::harness {

/// An engine crashed, hung or talked nonsense. `what()` is a sentence about "the engine".
struct EngineFailure : std::runtime_error {
    EngineFailure(reports::FindingKind failure_kind, const std::string& message,
                  std::vector<std::string> last_lines)
        : std::runtime_error(message), kind(failure_kind), transcript(std::move(last_lines)) {}

    /// The transcript, with what went wrong as its last line.
    [[nodiscard]] std::vector<std::string> story() const {
        std::vector<std::string> lines = transcript;
        lines.push_back(std::string("(") + what() + ")");
        return lines;
    }

    reports::FindingKind kind;  // crash, timeout or protocol
    std::vector<std::string> transcript;
};

/// legwork has no way to put a question to an engine, so the question is not checked. `what()` is
/// the reason. Nothing that an engine prints or does leads here.
struct CannotAsk : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace legwork::harness
