#pragma once

#include <string>
#include <string_view>

#include "harness/system/windows/handle.hpp"

namespace legwork::harness {

/// Our end of a pipe to or from a program. An anonymous pipe cannot be waited for with a deadline,
/// so this is a named one, with at most one read or write under way.
class Pipe {
public:
    /// `theirs` becomes the other end, which a program can inherit. Throws InputError.
    Pipe(bool we_write, Handle& theirs);
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { close(); }

    [[nodiscard]] bool is_open() const { return pipe_ != nullptr; }
    void close();

    /// These do nothing while another is under way. They close the pipe if the other end has gone.
    void start_read();
    /// Returns how many bytes it has taken on.
    std::size_t start_write(std::string_view bytes);

    /// Set once what is under way has ended; null if nothing is.
    [[nodiscard]] HANDLE event() const { return is_busy_ ? event_.get() : nullptr; }
    /// The bytes that have been read or written, if that has ended.
    std::string finish();

private:
    void note_start(BOOL is_done);

    Handle pipe_;
    Handle event_;
    OVERLAPPED transfer_{};
    std::string buffer_;
    bool is_busy_ = false;
};

}  // namespace legwork::harness
