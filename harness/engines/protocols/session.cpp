#include "harness/engines/protocols/session.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "analysis/counting/stopwatch.hpp"

namespace legwork::harness {
namespace {

/// How long to wait for lines that another thread prints after the awaited line.
constexpr Seconds time_for_late_lines{0.02};
/// An engine that computes for longer than this, with nothing asked of it, may never rest.
constexpr Seconds time_to_come_to_rest{0.25};
/// One start takes up to so many times as long as another.
constexpr double start_time_spread = 3;
constexpr Seconds delivery_poll_interval{0.001};

bool no_line(std::string_view /*line*/) {
    return false;
}

/// A program that reads commands, and has neither a greeting nor a ping.
class PlainSession final : public Session {
public:
    explicit PlainSession(const EngineStart& start) : Session(start) {
        check_options(start, {});
        announced().chess960 = false;
    }
};

}  // namespace

Session::Session(const EngineStart& start)
    : start_(start), conversation_(start.command, start.stop, start.streams, start.folder) {
    if (start.is_line_by_line) conversation_.send_line_by_line();
}

Lines Session::set_up_lines(const PerftRequest& request) {
    if (request.position_command.empty()) return {};
    return fill_lines(request.position_command, request.fields);
}

Lines Session::deliver(Lines lines) {
    const Stopwatch clock;
    Lines output;
    do {
        Response response =
            conversation_.listen(std::exchange(lines, {}), no_line, delivery_poll_interval);
        std::ranges::move(response.lines, std::back_inserter(output));
    } while (conversation_.has_unread_input() && Seconds(clock.seconds()) < start_.timeout);
    has_started_ = true;
    return output;
}

Response Session::synchronise(Lines lines, Seconds timeout) {
    const std::optional<Ping> ping = next_ping();
    if (!ping) return conversation_.listen(lines, no_line, Seconds(0));
    lines.push_back(ping->command);
    Response response = conversation_.exchange(lines, ping->is_answer, timeout);
    response.lines.pop_back();
    return response;
}

Lines Session::set_up(const PerftRequest& request) {
    Lines lines = set_up_lines(request);
    unsent_position_.clear();
    if (ping_clears_position() && !request.position_command.empty()) {
        unsent_position_ = {lines.back()};
        lines.pop_back();
        if (lines.empty()) return {};
    }
    // Some engines overrun a buffer if they get hundreds of lines at once. Only the moves, which
    // come last, are sent in parts, since a ping must not interrupt XBoard's `edit`.
    constexpr std::ptrdiff_t most_moves_at_once = 32;
    for (std::ptrdiff_t left =
             std::min(std::ssize(request.fields.moves), std::ssize(lines)) - most_moves_at_once;
         left > 0; left -= most_moves_at_once) {
        synchronise({lines.begin(), lines.end() - left}, start_.timeout);
        lines.erase(lines.begin(), lines.end() - left);
    }
    Response response = synchronise(lines, start_.timeout);
    std::ranges::move(response.errors, std::back_inserter(response.lines));
    return std::move(response.lines);
}

Lines Session::wait_for_start() {
    if (has_started_) return {};
    Lines output = deliver({});
    if (conversation_.has_unread_input())
        conversation_.fail(reports::FindingKind::timeout, "the engine did not read its input");
    // One thread may read while another still computes tables, and then prints a banner.
    std::ranges::move(conversation_
                          .listen_until_idle({}, no_line, time_for_late_lines / 2,
                                             start_time_spread * start_.usual_start_time)
                          .lines,
                      std::back_inserter(output));
    return output;
}

Lines Session::wait_for_set_up() {
    if (next_ping()) return {};
    Lines output = wait_for_start();
    std::ranges::move(
        conversation_.listen_until_idle({}, no_line, time_for_late_lines / 2, time_to_come_to_rest)
            .lines,
        std::back_inserter(output));
    return output;
}

Lines Session::lines_for(const std::string& command, const PerftRequest& request) {
    Lines lines = std::exchange(unsent_position_, {});
    if (!request.first_command.empty())
        lines.push_back(fill_template(request.first_command, request.fields));
    lines.push_back(fill_template(command, request.fields));
    return lines;
}

bool Session::send_ahead(const CountCommand& command, const PerftRequest& request) {
    const bool has_last_line =
        command.has_own_end() || (!command.has_patterns() && end_of_usual_count());
    const std::optional<Ping> ping = has_last_line ? std::nullopt : next_ping();
    if (!has_last_line && !ping) return false;
    conversation_.send(set_up_lines(request));
    conversation_.send({fill_template(command.send, request.fields)});
    if (ping) {
        conversation_.send({ping->command});
        awaited_pings_.push_back(ping->is_answer);
    }
    return true;
}

Response Session::ask(const std::string& command, const PerftRequest& request,
                      const Conversation::IsLast& is_last) {
    if (request.was_sent_ahead) {
        if (is_last) return conversation_.exchange({}, is_last, request.timeout);
        Response response = conversation_.exchange({}, awaited_pings_.front(), request.timeout);
        awaited_pings_.pop_front();
        response.lines.pop_back();
        return response;
    }
    const Lines lines = lines_for(command, request);
    // A ping is no end marker for a count: its answer can arrive in the middle of the list.
    return is_last ? conversation_.exchange(lines, is_last, request.timeout)
                   : synchronise(lines, request.timeout);
}

RawOutput Session::try_command(const std::string& command, const PerftRequest& request,
                               const Conversation::IsLast& awaited, Seconds grace) {
    RawOutput output;
    Lines& heard = output.lines;
    const auto hear = [&](const Lines& message, const Conversation::IsLast& is_last, Seconds idle,
                          Seconds time) {
        const auto ends = [&](std::string_view line) {
            output.is_busy = is_search_report(line);
            return output.is_busy || is_last(line);
        };
        if (output.is_busy) return;
        Response response = conversation_.listen_until_idle(message, ends, idle, time);
        std::ranges::move(response.lines, std::back_inserter(heard));
        std::ranges::move(response.errors, std::back_inserter(output.errors));
    };
    const auto is_end = [&](std::string_view line) { return awaited(line) || is_best_move(line); };
    Lines lines = lines_for(command, request);
    if (const std::optional<Ping> ping = next_ping()) {
        lines.push_back(ping->command);
        const auto is_answered = [&] { return !heard.empty() && ping->is_answer(heard.back()); };
        // Some engines end a search at any input, and lose that input.
        const auto is_over = [&](std::string_view line) {
            return ping->is_answer(line) || is_best_move(line);
        };
        hear(lines, is_over, request.timeout, request.timeout);
        if (!heard.empty() && is_best_move(heard.back()))
            hear({}, ping->is_answer, grace, request.timeout);
        output.is_busy = !is_answered();
        if (!output.is_busy) heard.pop_back();
        std::erase_if(heard,
                      [&](const std::string& echo) { return echo.ends_with(ping->command); });
        if (std::ranges::none_of(heard, is_end)) hear({}, is_end, grace, grace);
    } else {
        const Stopwatch clock;
        const bool is_first = !has_started_;
        std::ignore = wait_for_start();
        if (is_first) heard = deliver(std::exchange(lines, {}));
        const Seconds timeout = request.timeout + Seconds(clock.seconds());
        if (std::ranges::none_of(heard, is_end)) hear(lines, is_end, 2 * grace, request.timeout);
        output.is_busy =
            output.is_busy || (Seconds(clock.seconds()) > timeout && conversation_.is_at_work());
    }
    if (!heard.empty()) hear({}, no_line, time_for_late_lines, time_to_come_to_rest);
    output.unfinished_line = conversation_.unfinished_line();
    if (output.is_busy) conversation_.leave_unanswered();
    return output;
}

std::unique_ptr<Protocol> start_plain(const EngineStart& start) {
    return std::make_unique<PlainSession>(start);
}

}  // namespace legwork::harness
