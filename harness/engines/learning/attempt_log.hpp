#pragma once

#include <cstdint>
#include <list>
#include <string>
#include <utility>
#include <vector>

#include "analysis/counting/stopwatch.hpp"
#include "harness/engines/process/conversation.hpp"

namespace legwork::harness {

/// Returns the transcript under a heading, as whole lines that are safe for a terminal.
[[nodiscard]] std::string transcript_text(const std::string& attempt, const Lines& transcript);

/// Shows on standard error what learning is trying. On a terminal that is one line, redrawn.
/// Elsewhere it is a plain line now and then, and none if learning is quick.
class LearningProgress {
public:
    LearningProgress() = default;
    LearningProgress(const LearningProgress&) = delete;
    LearningProgress& operator=(const LearningProgress&) = delete;
    ~LearningProgress();

    void show(const std::string& step);

private:
    Stopwatch clock_;
    std::string drawn_;
    double next_line_at_ = 3;  // seconds
};

/// What an engine did in place of answering, the most telling first.
enum class Trouble : std::uint8_t {
    fails_to_start,  // after it has answered the greeting
    reads_nothing,   // it ends without reading its input
    wrong_numbers,
    ignores_depth,
    unconfirmed,
    ends,
    hangs,
    searches,
    rejects,
    silent,
    ignores_greeting,
};

struct Attempt {
    std::string title;  // such as a command in quotes
    Trouble trouble = Trouble::unconfirmed;
    Lines transcript;
    std::string cause;  // a sentence about "the engine", if it crashed or timed out
};

/// The ways of asking that did not work, in one stage of learning such as one protocol.
class AttemptLog {
public:
    /// `stage` follows an attempt in a sentence: "after 'uci'".
    AttemptLog(std::string stage, LearningProgress& progress)
        : stage_(std::move(stage)), progress_(progress) {}

    void begin(const std::string& title) { progress_.show(title + ' ' + stage_); }
    /// Keeps the first attempt of each title.
    void add(Attempt attempt);
    void add(std::string title, Lines transcript) {
        add({std::move(title), Trouble::unconfirmed, std::move(transcript)});
    }
    void add(std::string title, Trouble trouble, const EngineFailure& failure);

    [[nodiscard]] const std::string& stage() const { return stage_; }
    [[nodiscard]] const std::vector<Attempt>& attempts() const { return attempts_; }
    [[nodiscard]] bool has(const std::string& title, Trouble trouble) const;
    /// Returns the first attempt with that trouble, or null.
    [[nodiscard]] const Attempt* first_with(Trouble trouble) const;

private:
    std::string stage_;
    LearningProgress& progress_;
    std::vector<Attempt> attempts_;
};

/// Returns what the engine did, then what may help, and then a few short transcripts.
[[nodiscard]] std::string account_of_failure(const std::list<AttemptLog>& logs);

}  // namespace legwork::harness
