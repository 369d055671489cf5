#pragma once

#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "analysis/suite/suite.hpp"
#include "reports/record/result.hpp"

namespace legwork {

/// A perft count, with the count below each move if those were given.
struct Divide {
    Count total = 0;
    /// In the order listed, repeats included. Empty also if only the total was given.
    std::vector<MoveNodes> moves;
    double seconds = 0;                     // of the count alone, without start-up
    std::vector<std::string> set_up_lines;  // what an engine printed as it was sent the position
    /// Some engines print no line for a move that has no nodes below it.
    bool may_omit_empty_moves = false;

    [[nodiscard]] bool lists_moves() const { return !moves.empty() || total == 0; }
};

/// The reason why a question got no count: one of the two below.
struct NoCount : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// legwork has no way to put the question to the engine, so the question is not checked. `what()`
/// says why. Nothing that an engine prints or does leads here.
struct CannotAsk : NoCount {
    using NoCount::NoCount;
};

/// The engine crashed, hung or printed nonsense. `what()` is a sentence about "the engine".
struct EngineFailure : NoCount {
    EngineFailure(reports::FindingKind failure_kind, const std::string& message,
                  std::vector<std::string> last_lines)
        : NoCount(message), kind(failure_kind), transcript(std::move(last_lines)) {}

    [[nodiscard]] bool is_crash() const { return kind == reports::FindingKind::crash; }
    [[nodiscard]] bool is_hang() const { return kind == reports::FindingKind::timeout; }
    /// Returns the transcript, with what went wrong as its last line.
    [[nodiscard]] std::vector<std::string> transcript_with_cause() const {
        std::vector<std::string> lines = transcript;
        lines.push_back(std::string("(") + what() + ")");
        return lines;
    }

    reports::FindingKind kind;  // crash, timeout or protocol
    std::vector<std::string> transcript;
    bool is_clean_exit = false;  // the crash is an exit with status 0
};

/// What a `Counter` answers: a count, or the reason why there is none.
class Answer {
public:
    Answer(Divide count) : content_(std::move(count)) {}
    Answer(CannotAsk reason) : content_(std::move(reason)) {}
    Answer(EngineFailure failure) : content_(std::move(failure)) {}

    /// Each returns null if the answer is of another kind.
    [[nodiscard]] const Divide* count() const { return std::get_if<Divide>(&content_); }
    [[nodiscard]] const EngineFailure* failure() const {
        return std::get_if<EngineFailure>(&content_);
    }

    /// Returns the count, or else throws the CannotAsk or the EngineFailure.
    [[nodiscard]] Divide value() && {
        if (failure() != nullptr) throw EngineFailure(*failure());
        if (count() == nullptr) throw CannotAsk(std::get<CannotAsk>(content_));
        return std::get<Divide>(std::move(content_));
    }

private:
    std::variant<Divide, CannotAsk, EngineFailure> content_;
};

}  // namespace legwork
