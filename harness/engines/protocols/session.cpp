#include "harness/engines/protocols/session.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace legwork::harness {
namespace {

/// How long to wait for lines that another thread prints after the awaited line.
constexpr Seconds time_for_late_lines{0.02};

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
    : start_(start), conversation_(start.command, start.stop, start.streams, start.folder) {}

Lines Session::set_up_lines(const PerftRequest& request) {
    if (request.position_command.empty()) return {};
    return {fill_template(request.position_command, request.fields)};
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

Lines Session::lines_for(const std::string& command, const PerftRequest& request) {
    Lines lines = std::exchange(unsent_position_, {});
    if (!request.first_command.empty())
        lines.push_back(fill_template(request.first_command, request.fields));
    lines.push_back(fill_template(command, request.fields));
    return lines;
}

bool Session::send_ahead(const CountCommand& command, const PerftRequest& request) {
    const bool has_last_line =
        !command.total.empty() || (!command.has_patterns() && end_of_usual_count());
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
    Lines output;
    bool is_searching = false;
    const auto hear = [&](const Lines& message, const Conversation::IsLast& is_last, Seconds time) {
        const auto ends = [&](std::string_view line) {
            is_searching = is_searching || is_search_report(line);
            return is_searching || is_last(line);
        };
        if (is_searching) return;
        for (std::string& line : conversation_.listen(message, ends, time).lines) {
            output.push_back(std::move(line));
        }
    };
    Lines lines = lines_for(command, request);
    if (const std::optional<Ping> ping = next_ping()) {
        lines.push_back(ping->command);
        hear(lines, ping->is_answer, request.timeout);
        const bool is_idle = !output.empty() && ping->is_answer(output.back());
        if (!is_idle) return {output, true};
        output.pop_back();
    } else {
        hear(lines, awaited, std::min(grace * 2, request.timeout));
    }
    const auto is_end = [&](std::string_view line) { return awaited(line) || is_best_move(line); };
    if (std::ranges::none_of(output, is_end)) hear({}, is_end, grace);
    hear({}, no_line, time_for_late_lines);
    return {output, is_searching};
}

std::unique_ptr<Protocol> start_plain(const EngineStart& start) {
    return std::make_unique<PlainSession>(start);
}

}  // namespace legwork::harness
