#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace legwork::harness {

/// One end of a pipe, closed on destruction and not inherited by programs that are started.
class PipeEnd {
public:
    PipeEnd() = default;
    explicit PipeEnd(int descriptor) : descriptor_(descriptor) {}
    PipeEnd(PipeEnd&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    PipeEnd& operator=(PipeEnd&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~PipeEnd() { close(); }

    /// Negative once it is closed, which `poll` takes as "ignore this one".
    [[nodiscard]] int descriptor() const { return descriptor_; }
    [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
    void close();
    void never_block();
    /// Another handle on it, which is closed apart.
    [[nodiscard]] PipeEnd duplicate() const;

    /// Some of the bytes that are waiting, perhaps none. Closes this end after the last.
    [[nodiscard]] std::string read_some();
    /// Returns how many bytes fitted. Closes this end if nobody reads any more, without a SIGPIPE.
    [[nodiscard]] std::size_t write_some(std::string_view bytes);

private:
    int descriptor_ = -1;
};

struct Pipe {
    PipeEnd reader;
    PipeEnd writer;
};

/// Throws InputError if the process has no descriptors left.
[[nodiscard]] Pipe make_pipe();
/// The same, but a program takes the writer for a terminal. Bytes pass unchanged, and both ways.
[[nodiscard]] Pipe make_terminal();

}  // namespace legwork::harness
