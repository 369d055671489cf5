#include "harness/engines/process/conversation.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "engine/core/text.hpp"
#include "harness/system/limits.hpp"
#include "legwork/perft.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

constexpr std::size_t transcript_lines = 16;
constexpr std::size_t transcript_width = 300;
constexpr std::size_t bytes_of_a_batch = 2048;
/// How soon a stop request is seen, or an exit whose pipes a grandchild keeps open.
constexpr std::chrono::milliseconds poll_interval{20};
constexpr std::chrono::milliseconds idle_poll_interval{5};
/// The pipes of a dying program close a moment before its status can be had.
constexpr std::chrono::milliseconds time_to_exit{500};
constexpr std::chrono::milliseconds exit_poll_interval{1};
constexpr std::chrono::milliseconds read_poll_interval{1};

}  // namespace

Conversation::Conversation(const std::vector<std::string>& command, const std::atomic<bool>* stop,
                           Streams streams, const std::string& folder)
    : process_(command, streams, folder), stop_(stop) {}

Response Conversation::exchange(const Lines& message, const IsLast& is_last, Seconds timeout) {
    return converse(message, is_last, timeout, true);
}

Response Conversation::listen(const Lines& message, const IsLast& is_last, Seconds timeout) {
    return converse(message, is_last, timeout, false);
}

Response Conversation::listen_until_idle(const Lines& message, const IsLast& is_last, Seconds grace,
                                         Seconds timeout) {
    return converse(message, is_last, timeout, false, grace);
}

void Conversation::send(const Lines& message) {
    for (const std::string& line : message) {
        // Part of a line may come from a suite, which must never get to issue commands.
        if (line.find_first_of("\r\n") != std::string::npos) {
            throw InputError("cannot send " + in_quotes(line) + " to an engine: it spans lines");
        }
        record('>', line);
        unsent_ += line + '\n';
    }
}

Response Conversation::converse(const Lines& message, const IsLast& is_last, Seconds timeout,
                                bool must_answer, std::optional<Seconds> grace) {
    send(message);
    begin_response(timeout);
    // Queued lines go out in batches, before the program runs out of work.
    if (unsent_.size() >= bytes_of_a_batch) pump({});
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(
        std::min<Seconds>(grace ? idle_poll_interval : poll_interval, timeout));
    Seconds idle{};
    while (response_.empty() || !is_last(response_.back())) {
        while (unread_.empty()) {
            if (must_answer) {
                check_timeout();
            } else if (is_out_of_time() || (grace && idle >= *grace)) {
                return finish_response();
            }
            const bool had_traffic = pump(wait);
            if (!had_traffic || !process_.is_open(ChildProcess::output)) check_alive();
            if (grace && !had_traffic && !is_at_work()) idle += wait;
        }
        response_.push_back(std::move(unread_.front()));
        unread_.pop_front();
    }
    return finish_response();
}

Response Conversation::read_to_exit(Seconds timeout) {
    begin_response(timeout);
    if (!unsent_.empty()) pump({});
    process_.close_input();
    while (!process_.end()) {
        check_timeout();
        pump(process_.is_open(ChildProcess::output) ? poll_interval : exit_poll_interval);
    }
    while (pump({})) check_timeout();
    if (const ProcessEnd end = *process_.end(); !end.is_clean()) {
        fail(reports::FindingKind::crash, "the engine " + how_it_ended(end));
    }
    response_.assign(unread_.begin(), unread_.end());
    unread_.clear();
    return finish_response();
}

void Conversation::quit(Seconds patience) noexcept {
    if (!is_in_order_) return;
    process_.transfer("quit\n", {});
    process_.close_input();
    const auto deadline = Clock::now() + time_to_exit + patience;
    const auto is_stopped = [&] { return patience > Seconds() && stop_ != nullptr && *stop_; };
    while (!process_.end() && Clock::now() < deadline && !is_stopped())
        std::this_thread::sleep_for(exit_poll_interval);
}

void Conversation::fail(reports::FindingKind kind, const std::string& message) {
    is_in_order_ = false;
    if (!output_buffer_.unfinished().empty()) record('<', output_buffer_.unfinished());
    if (!error_buffer_.unfinished().empty()) record('!', error_buffer_.unfinished());
    EngineFailure failure(kind, message, transcript());
    const std::optional<ProcessEnd> end = process_.end();
    failure.is_clean_exit = failure.is_crash() && end && end->is_clean();
    throw EngineFailure(std::move(failure));
}

Lines Conversation::unread_lines() const {
    Lines lines = response_;
    lines.insert(lines.end(), unread_.begin(), unread_.end());
    lines.insert(lines.end(), errors_.begin(), errors_.end());
    return lines;
}

void Conversation::begin_response(Seconds timeout) {
    is_in_order_ = false;
    response_bytes_ = 0;
    response_lines_ = 0;
    timeout_ = timeout;
    began_ = Clock::now();
}

Response Conversation::finish_response() {
    const Seconds elapsed = Clock::now() - began_;
    Lines errors(errors_.begin(), errors_.end());
    errors_.clear();
    is_in_order_ = true;
    return {std::exchange(response_, {}), std::move(errors), elapsed};
}

std::string_view Conversation::sendable() const {
    if (!is_line_by_line_) return unsent_;
    if (process_.has_unread_input()) return {};
    return std::string_view(unsent_).substr(0, unsent_.find('\n') + 1);
}

bool Conversation::pump(std::chrono::milliseconds wait) {
    const std::string_view bytes = sendable();
    // The system sends no signal when a program has read its input.
    if (bytes.empty() && !unsent_.empty()) wait = std::min(wait, read_poll_interval);
    std::optional<ChildProcess::Traffic> traffic = process_.transfer(bytes, wait);
    if (!traffic) return false;
    unsent_.erase(0, traffic->written);
    take_in(std::move(traffic->errors), ChildProcess::errors, error_buffer_, errors_);
    take_in(std::move(traffic->output), ChildProcess::output, output_buffer_, unread_);
    return true;
}

void Conversation::take_in(std::string bytes, ChildProcess::Stream stream, LineBuffer& buffer,
                           std::deque<std::string>& lines) {
    if (!process_.is_open(stream) && !buffer.unfinished().empty()) bytes += '\n';
    response_bytes_ += bytes.size();
    for (std::string& line : buffer.add(bytes)) {
        ++response_lines_;
        line = without_styling(line);
        record(stream == ChildProcess::errors ? '!' : '<', line);
        lines.push_back(std::move(line));
    }
    if (response_bytes_ > max_engine_response_bytes ||
        response_lines_ > max_engine_response_lines) {
        fail(reports::FindingKind::protocol,
             "the engine floods its output: one answer is limited to " +
                 std::to_string(max_engine_response_bytes >> 20) + " MiB and " +
                 reports::counted(max_engine_response_lines, "line"));
    }
}

bool Conversation::is_out_of_time() const {
    if (stop_ != nullptr && *stop_) throw Interrupted();
    return Clock::now() - began_ > timeout_;
}

void Conversation::check_timeout() {
    if (is_out_of_time()) {
        fail(reports::FindingKind::timeout,
             "the engine gave no answer within " + reports::duration_text(timeout_.count()));
    }
}

void Conversation::check_alive() {
    const bool pipes_are_open =
        process_.is_open(ChildProcess::input) && process_.is_open(ChildProcess::output);
    if (!unread_.empty() || (pipes_are_open && !process_.end())) return;
    // The program's last output may hold the answer, or the cause of its end.
    const Clock::time_point deadline = Clock::now() + time_to_exit;
    while (!process_.end() && Clock::now() < deadline) pump(exit_poll_interval);
    while (pump({}) && unread_.empty() && Clock::now() < deadline + time_to_exit) {
    }
    if (!unread_.empty()) return;
    const std::optional<ProcessEnd> end = process_.end();
    const std::string closed =
        process_.is_open(ChildProcess::output) ? "closed its input" : "closed its output";
    fail(reports::FindingKind::crash, "the engine " + (end ? how_it_ended(*end) : closed));
}

void Conversation::record(char mark, std::string_view line) {
    if (transcript_.size() == transcript_lines) transcript_.pop_front();
    std::string& entry = transcript_.emplace_back(std::string{mark, ' '});
    entry += line.substr(0, transcript_width);
    if (line.size() > transcript_width) entry += "...";
}

std::vector<std::string> LineBuffer::add(std::string_view bytes) {
    std::vector<std::string> lines;
    for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;) {
        unfinished_ += bytes.substr(0, end);
        if (unfinished_.ends_with('\r')) unfinished_.pop_back();
        lines.push_back(std::exchange(unfinished_, {}));
        bytes.remove_prefix(end + 1);
    }
    unfinished_ += bytes;
    return lines;
}

std::string without_styling(std::string_view line) {
    std::string shown;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line.substr(at, 2) == "\x1b[") {
            at = std::min(line.find_first_not_of("0123456789;?", at + 2), line.size());
        } else if (line[at] != '\0') {
            shown += line[at];
        }
    }
    return shown;
}

}  // namespace legwork::harness
