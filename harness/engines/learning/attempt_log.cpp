#include "harness/engines/learning/attempt_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "harness/system/console.hpp"
#include "reports/formats/terminal.hpp"

namespace legwork::harness {
namespace {

constexpr double seconds_between_progress_lines = 10;

/// Returns the latest lines that the engine was sent in one go, each in quotes.
Lines last_sent(const Lines& transcript) {
    const auto is_sent = [](const std::string& line) { return line.starts_with("> "); };
    const auto last = std::find_if(transcript.rbegin(), transcript.rend(), is_sent);
    Lines sent(std::find_if_not(last, transcript.rend(), is_sent).base(), last.base());
    for (std::string& line : sent) line = in_quotes(line.substr(2));
    return sent;
}

}  // namespace

std::string transcript_text(const std::string& attempt, const Lines& transcript) {
    std::string text = reports::terminal_line("The transcript of " + attempt + ":");
    for (const std::string& line : transcript) text += reports::terminal_line("    | " + line);
    return text;
}

LearningProgress::~LearningProgress() {
    erase_status();
}

void LearningProgress::show(const std::string& step) {
    const std::string line =
        fmt::format("[{:.0f} s] learning the engine's dialect: {}", clock_.seconds(), step);
    if (is_terminal(stderr)) {
        if (std::exchange(drawn_, line) != line) draw_status(line);
    } else if (clock_.seconds() >= next_line_at_) {
        next_line_at_ = clock_.seconds() + seconds_between_progress_lines;
        print_aside(reports::terminal_line(line));
    }
}

void AttemptLog::add(Attempt attempt) {
    if (std::ranges::count(attempts_, attempt.title, &Attempt::title) == 0)
        attempts_.push_back(std::move(attempt));
}

void AttemptLog::add(std::string title, Trouble trouble, const EngineFailure& failure) {
    std::string cause = failure.what();
    if (const Lines sent = last_sent(failure.transcript);
        trouble == Trouble::fails_to_start && !sent.empty())
        cause += ", when it was sent " + joined(sent, ", ");
    add({std::move(title), trouble, failure.transcript_with_cause(), std::move(cause)});
}

bool AttemptLog::has(const std::string& title, Trouble trouble) const {
    const auto found = std::ranges::find(attempts_, title, &Attempt::title);
    return found != attempts_.end() && found->trouble == trouble;
}

const Attempt* AttemptLog::first_with(Trouble trouble) const {
    const auto found = std::ranges::find(attempts_, trouble, &Attempt::trouble);
    return found != attempts_.end() ? &*found : nullptr;
}

}  // namespace legwork::harness
