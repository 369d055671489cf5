#include "harness/system/posix/pipe.hpp"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

bool is_worth_retrying(int error) {
    return error == EAGAIN || error == EINTR;
}

[[noreturn]] void fail_to_open(const std::string& what) {
    throw InputError("cannot open a " + what + " to the engine: " +
                     std::generic_category().message(errno) + "; try fewer --threads");
}

}  // namespace

void PipeEnd::close() {
    if (is_open()) ::close(std::exchange(descriptor_, -1));
}

void PipeEnd::never_block() {
    fcntl(descriptor_, F_SETFL, O_NONBLOCK);
}

PipeEnd PipeEnd::duplicate() const {
    PipeEnd copy(fcntl(descriptor_, F_DUPFD_CLOEXEC, 0));
    if (!copy.is_open()) fail_to_open("pipe");
    return copy;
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
    if (sigset_t pending; sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE) == 1) {
        int taken = 0;
        sigwait(&broken_pipe, &taken);
    }
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return size < 0 ? 0 : static_cast<std::size_t>(size);
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
#ifdef __APPLE__
    if (pipe(ends.data()) != 0) fail_to_open("pipe");
    fcntl(ends[1], F_SETNOSIGPIPE, 1);
#else
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_open("pipe");
#endif
    return {PipeEnd(ends[0]), PipeEnd(ends[1])};
}

Pipe make_terminal() {
    constexpr int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    PipeEnd reader(posix_openpt(flags));
    std::array<char, 128> name{};
    if (!reader.is_open() || grantpt(reader.descriptor()) != 0 ||
        unlockpt(reader.descriptor()) != 0 ||
        ptsname_r(reader.descriptor(), name.data(), name.size()) != 0) {
        fail_to_open("terminal");
    }
    PipeEnd writer(open(name.data(), flags));
    termios settings{};
    if (tcgetattr(writer.descriptor(), &settings) != 0) fail_to_open("terminal");
    cfmakeraw(&settings);
    tcsetattr(writer.descriptor(), TCSANOW, &settings);
    return {std::move(reader), std::move(writer)};
}

}  // namespace legwork::harness
