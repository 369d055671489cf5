#include "harness/engines/process/pipe.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "engine/core/input_error.hpp"

namespace legwork::harness {
namespace {

bool is_worth_retrying(int error) {
    return error == EAGAIN || error == EINTR;
}

}  // namespace

void PipeEnd::close() {
    if (is_open()) ::close(std::exchange(descriptor_, -1));
}

void PipeEnd::never_block() {
    fcntl(descriptor_, F_SETFL, O_NONBLOCK);
}

std::string PipeEnd::read_some() {
    std::array<char, 1 << 16> buffer;
    const ssize_t size = read(descriptor_, buffer.data(), buffer.size());
    if (size > 0) return {buffer.data(), static_cast<std::size_t>(size)};
    if (size == 0 || !is_worth_retrying(errno)) close();
    return {};
}

std::size_t PipeEnd::write_some(std::string_view bytes) {
    // Held back for this thread alone, so that a closed standard output still ends the program.
    sigset_t broken_pipe;
    sigset_t before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    const ssize_t size = write(descriptor_, bytes.data(), bytes.size());
    if (size < 0 && !is_worth_retrying(errno)) close();
    if (size != static_cast<ssize_t>(bytes.size())) {
        const timespec at_once{};
        sigtimedwait(&broken_pipe, nullptr, &at_once);
    }
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return size < 0 ? 0 : static_cast<std::size_t>(size);
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw InputError("cannot open a pipe to the engine: " +
                         std::generic_category().message(errno) + "; try fewer --threads");
    }
    return {PipeEnd(ends[0]), PipeEnd(ends[1])};
}

}  // namespace legwork::harness
