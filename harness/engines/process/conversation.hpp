#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/counting/answer.hpp"
#include "harness/system/child_process.hpp"

namespace legwork::harness {

/// Cuts a stream of bytes into lines, however the bytes arrive.
class LineBuffer {
public:
    /// Returns the lines that `bytes` complete, without their LF or CRLF.
    [[nodiscard]] std::vector<std::string> add(std::string_view bytes);
    /// Returns the start of the next line.
    [[nodiscard]] const std::string& unfinished() const { return unfinished_; }

private:
    std::string unfinished_;
};

/// Returns the line without colour sequences and zero bytes, as a terminal shows it.
[[nodiscard]] std::string without_styling(std::string_view line);

using Seconds = std::chrono::duration<double>;
using Lines = std::vector<std::string>;

/// What a program printed in answer to some lines.
struct Response {
    Lines lines;
    Lines errors;  // its standard error
    Seconds elapsed{};
};

/// Exchanges lines with a program, with a deadline and a size limit for each response. A program
/// that breaks either, or ends too soon, causes an EngineFailure and is of no further use.
class Conversation {
public:
    using IsLast = std::function<bool(std::string_view line)>;

    /// Once `stop` is set, any waiting ends in Interrupted. `stop` may be null.
    Conversation(const std::vector<std::string>& command, const std::atomic<bool>* stop,
                 Streams streams = Streams::pipes, const std::string& folder = "");

    /// From now on, a line goes out only once the program has read the one before.
    void send_line_by_line() { is_line_by_line_ = true; }

    /// Queues the lines, which go out while legwork next waits for the program.
    void send(const Lines& message);

    /// Sends the lines, and reads up to the one that `is_last`. Later ones are kept for next time.
    Response exchange(const Lines& message, const IsLast& is_last, Seconds timeout);
    /// Does the same for a program that may have nothing to say: the time-out just ends the
    /// response.
    Response listen(const Lines& message, const IsLast& is_last, Seconds timeout);
    /// Does as `listen`, and also ends the response once the program has been idle for `grace`.
    Response listen_until_idle(const Lines& message, const IsLast& is_last, Seconds grace,
                               Seconds timeout);
    /// Sends a few queued lines, closes the program's input, and reads until it has exited with
    /// status 0.
    Response read_to_exit(Seconds timeout);
    /// Sends `quit`, and gives a healthy program a moment to exit, as coverage tools need, or that
    /// much longer.
    void quit(Seconds patience = {}) noexcept;

    /// Notes that the program is still at work on a command, and so would not read `quit`.
    void leave_unanswered() { is_in_order_ = false; }
    [[noreturn]] void fail(reports::FindingKind kind, const std::string& message);

    /// Returns the last lines in both directions.
    [[nodiscard]] Lines transcript() const { return {transcript_.begin(), transcript_.end()}; }
    /// Returns what the program printed, on both streams, that no response has taken.
    [[nodiscard]] Lines unread_lines() const;
    /// Returns false after a failure, and while an answer is due.
    [[nodiscard]] bool is_in_order() const { return is_in_order_; }
    /// Returns whether the program has yet to read what it was sent, as far as the system tells.
    [[nodiscard]] bool has_unread_input() const {
        return !unsent_.empty() || process_.has_unread_input();
    }
    /// Returns whether the program has yet to read or is computing, as far as the system tells.
    [[nodiscard]] bool is_at_work() const { return has_unread_input() || process_.is_computing(); }
    [[nodiscard]] Seconds processor_time() const { return process_.processor_time(); }
    /// Returns what the program has printed since its last whole line.
    [[nodiscard]] std::string unfinished_line() const {
        return without_styling(output_buffer_.unfinished());
    }
    /// Returns nothing while the program runs.
    [[nodiscard]] std::optional<ProcessEnd> end() { return process_.end(); }

private:
    using Clock = std::chrono::steady_clock;

    Response converse(const Lines& message, const IsLast& is_last, Seconds timeout,
                      bool must_answer, std::optional<Seconds> grace = std::nullopt);
    void begin_response(Seconds timeout);
    /// Returns the queued bytes that may go out now.
    [[nodiscard]] std::string_view sendable() const;
    /// Waits a little for the pipes, and moves what they hold. Returns whether there was anything.
    bool pump(std::chrono::milliseconds wait);
    void take_in(std::string bytes, ChildProcess::Stream stream, LineBuffer& buffer,
                 std::deque<std::string>& lines);
    [[nodiscard]] Response finish_response();
    /// Throws Interrupted after a stop request.
    [[nodiscard]] bool is_out_of_time() const;
    void check_timeout();
    void check_alive();
    void record(char mark, std::string_view line);

    ChildProcess process_;
    const std::atomic<bool>* stop_;
    std::string unsent_;
    LineBuffer output_buffer_;
    LineBuffer error_buffer_;
    Lines response_;
    std::deque<std::string> unread_;
    std::deque<std::string> errors_;
    std::deque<std::string> transcript_;
    Clock::time_point began_ = Clock::now();
    Seconds timeout_{};
    std::size_t response_bytes_ = 0;
    std::size_t response_lines_ = 0;
    bool is_in_order_ = true;
    bool is_line_by_line_ = false;
};

}  // namespace legwork::harness
