#include "harness/engines/learning/protocol_learner.hpp"

#include <algorithm>
#include <list>

#include "analysis/counting/stopwatch.hpp"
#include "harness/engines/learning/pattern_finder.hpp"

namespace legwork::harness {
namespace {

/// An engine may ignore a foreign greeting, or be slow to start, and the two look alike. So the
/// next greeting is tried after this long, while the earlier ones go on waiting.
constexpr Seconds head_start{0.4};
/// An engine that has not even read its greeting is still starting, and has this long to do so.
constexpr Seconds longest_start{60};
constexpr Seconds greeting_poll_interval{0.005};

struct GreetingTry {
    GreetingTry(const EngineStart& start, const std::string& name, Streams streams)
        : greeted{name, streams},
          greeting(greeting_of(name)),
          conversation(start.command, start.stop, streams, start.folder) {}

    void listen() {
        if (is_over || is_answered) return;
        try {
            // GNU Chess loses a line that it reads together with `xboard`.
            Lines next;
            if (!greeting.lines.empty() && !conversation.has_unread_input()) {
                next = {greeting.lines.front()};
                greeting.lines.erase(greeting.lines.begin());
            }
            const Lines lines =
                conversation.listen(next, greeting.is_answer, greeting_poll_interval).lines;
            is_answered = !lines.empty() && greeting.is_answer(lines.back());
            has_spoken = has_spoken || !lines.empty();
            has_complained = has_complained || std::ranges::any_of(lines, looks_like_complaint);
            greeted.time = Seconds(clock.seconds());
            last_lines = conversation.transcript();
        } catch (const EngineFailure& failure) {
            is_over = true;
            last_lines = failure.transcript_with_cause();
        }
    }

    [[nodiscard]] bool is_hopeful() const { return !is_over && !has_complained; }

    AnsweredGreeting greeted;
    Greeting greeting;
    Conversation conversation;
    Stopwatch clock;
    Lines last_lines;
    bool is_answered = false;
    bool is_over = false;
    bool has_spoken = false;
    bool has_complained = false;
};

}  // namespace

std::optional<AnsweredGreeting> find_greeting(const EngineStart& start,
                                              const std::vector<std::string>& protocols,
                                              Seconds timeout, AttemptLog& log) {
    std::list<GreetingTry> tries;
    std::size_t next = 0;  // each protocol as `start` says, and then each on a terminal
    const auto start_next = [&] {
        for (; next < 2 * protocols.size(); ++next) {
            const std::size_t index = next % protocols.size();
            const bool is_second = next >= protocols.size();
            // Only an engine that keeps all its output in a buffer needs a terminal.
            if (is_second) {
                const GreetingTry& on_pipes =
                    *std::next(tries.begin(), static_cast<std::ptrdiff_t>(index));
                if (on_pipes.is_over || on_pipes.has_spoken || start.streams == Streams::terminal)
                    continue;
            }
            tries.emplace_back(start, protocols[index],
                               is_second ? Streams::terminal : start.streams);
            ++next;
            return;
        }
    };
    start_next();
    // While the first process is starting, further ones would only compete for the processor.
    GreetingTry& first = tries.front();
    do {
        first.listen();
    } while (!first.is_over && !first.is_answered && first.conversation.has_unread_input() &&
             Seconds(first.clock.seconds()) < longest_start);
    const bool has_read = !first.is_over && !first.conversation.has_unread_input();
    const Seconds start_time(has_read ? first.clock.seconds() : 0);
    const Stopwatch clock;
    while (true) {
        for (GreetingTry& one : tries) one.listen();
        const auto answered = std::ranges::find_if(tries, &GreetingTry::is_answered);
        if (answered != tries.end()) {
            // An earlier protocol gets time to answer too, so that the choice does not depend on
            // the load.
            const bool may_be_beaten = std::any_of(
                tries.begin(), answered, [](const GreetingTry& one) { return one.is_hopeful(); });
            const Seconds waited(answered->clock.seconds());
            if (!may_be_beaten || waited > 2 * answered->greeted.time + head_start / 2)
                return answered->greeted;
            continue;
        }
        const auto latest_has_had = [&](Seconds time) {
            return Seconds(tries.back().clock.seconds()) > start_time + time;
        };
        if (!tries.back().is_hopeful() || latest_has_had(head_start)) start_next();
        const bool all_are_over = std::ranges::all_of(tries, &GreetingTry::is_over);
        const bool all_had_time =
            next >= protocols.size() && latest_has_had(std::min(timeout, head_start));
        if (all_are_over || (all_had_time && Seconds(clock.seconds()) > timeout)) break;
    }
    for (const GreetingTry& one : tries) {
        if (one.greeted.streams == start.streams)
            log.add("the greeting of " + one.greeted.protocol, one.last_lines);
    }
    return std::nullopt;
}

}  // namespace legwork::harness
