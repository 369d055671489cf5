#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace legwork::harness {

struct ProcessEnd {
    int status = 0;
    int signal = 0;  // or on Windows the exception; 0 if it exited by itself

    [[nodiscard]] bool is_clean() const { return status == 0 && signal == 0; }
};

/// "exited with status 3", "was killed by signal 11 (Segmentation fault)"
[[nodiscard]] std::string how_it_ended(const ProcessEnd& end);

/// What a program's streams are. On a terminal most programs flush each line unasked, and none
/// takes its input for a script. Standard error then arrives as part of the output.
enum class Streams : bool { pipes, terminal };

/// A running program with pipes for its three streams. It and all that it starts are killed when
/// this is destroyed, or when our process ends in any way at all.
class ChildProcess {
public:
    /// `command` is the program's path and its arguments. It runs in `folder`, or in ours if that
    /// is empty. Throws InputError if it cannot start.
    explicit ChildProcess(const std::vector<std::string>& command, Streams streams = Streams::pipes,
                          const std::string& folder = "");
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    enum Stream { input, output, errors };
    struct Traffic {
        std::size_t written = 0;
        std::string output;
        std::string errors;
    };

    /// Waits up to `wait` for any stream to be ready, and moves what it can without blocking.
    /// Nothing if none was ready. A stream whose other end has gone is closed.
    std::optional<Traffic> transfer(std::string_view unsent, std::chrono::milliseconds wait);
    [[nodiscard]] bool is_open(Stream stream) const;
    void close_input();
    /// Whether bytes that were sent still wait in the pipe. Only Linux tells; elsewhere false.
    [[nodiscard]] bool has_unread_input() const;

    /// Nothing while it runs.
    [[nodiscard]] std::optional<ProcessEnd> end();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
    std::optional<ProcessEnd> end_;
};

}  // namespace legwork::harness
