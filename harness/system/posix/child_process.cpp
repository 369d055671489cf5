#include "harness/system/child_process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include "harness/system/posix/pipe.hpp"
#include "legwork/input_error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it

namespace legwork::harness {
namespace {

/// `streams` become the descriptors 0, 1 and 2. Group 0 is a new one, which the process leads.
pid_t spawn_in_group(std::vector<std::string> command, const std::vector<const PipeEnd*>& streams,
                     pid_t group, const std::string& folder = "") {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (std::size_t target = 0; target < streams.size(); ++target) {
        posix_spawn_file_actions_adddup2(&actions, streams[target]->descriptor(),
                                         static_cast<int>(target));
    }
    if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

    sigset_t all;
    sigset_t none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    short flags = POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK;
#ifdef POSIX_SPAWN_CLOEXEC_DEFAULT
    flags |=
        POSIX_SPAWN_CLOEXEC_DEFAULT;  // macOS cannot make a pipe that closes on exec from the start
#endif
    posix_spawnattr_setflags(&attributes, flags);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);

    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    pid_t pid = 0;
    const int error =
        posix_spawn(&pid, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw InputError("cannot start " + command[0] + ": " +
                         std::generic_category().message(error) +
                         (error == ENOEXEC ? "; a script needs a first line with #!" : ""));
    }
    return pid;
}

void reap(pid_t pid) {
    while (waitpid(pid, nullptr, 0) < 0 && errno == EINTR) {
    }
}

}  // namespace

/// A process group that lasts no longer than this object. Its leader waits for the end of a pipe
/// that only we can write to, and then kills the group. Unlike a signal handler this works after
/// `kill -9`, and unlike PR_SET_PDEATHSIG it reaches the children of a wrapper script. No text of
/// the user's comes near this shell. Where there is no shell, the first program leads the group.
class ProcessGroup {
public:
    ProcessGroup() {
        std::signal(SIGCHLD, SIG_DFL);  // if our parent ignores it, no exit status could be had
        if (access("/bin/sh", X_OK) != 0) return;
        Pipe lifeline = make_pipe();
        leader_ = keeper_ = spawn_in_group({"/bin/sh", "-c", "read -r _; kill -s KILL -- -$$"},
                                           {&lifeline.reader}, 0);
        lifeline_ = std::move(lifeline.writer);
    }
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ~ProcessGroup() {
        if (leader_ != 0) kill(-leader_, SIGKILL);
        if (keeper_ != 0) reap(keeper_);
    }

    pid_t spawn(const std::vector<std::string>& command, const std::vector<const PipeEnd*>& streams,
                const std::string& folder) {
        const pid_t pid = spawn_in_group(command, streams, leader_, folder);
        if (leader_ == 0) leader_ = pid;
        return pid;
    }

private:
    PipeEnd lifeline_;
    pid_t keeper_ = 0;
    pid_t leader_ = 0;
};

std::string how_it_ended(const ProcessEnd& end) {
    if (end.signal == 0) return "exited with status " + std::to_string(end.status);
    return "was killed by signal " + std::to_string(end.signal) + " (" + strsignal(end.signal) +
           ")";
}

struct ChildProcess::Parts {
    ProcessGroup group;
    std::array<PipeEnd, 3> pipes;  // by Stream
    pid_t pid = 0;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command, Streams streams,
                           const std::string& folder)
    : parts_(std::make_unique<Parts>()) {
    const bool on_terminal = streams == Streams::terminal;
    Pipe out = on_terminal ? make_terminal() : make_pipe();
    Pipe in = on_terminal ? Pipe{out.writer.duplicate(), out.reader.duplicate()} : make_pipe();
    Pipe err = make_pipe();
    parts_->pid = parts_->group.spawn(
        command, {&in.reader, &out.writer, on_terminal ? &out.writer : &err.writer}, folder);
    parts_->pipes = {std::move(in.writer), std::move(out.reader), std::move(err.reader)};
    for (PipeEnd& ours : parts_->pipes) ours.never_block();
}

ChildProcess::~ChildProcess() {
    if (end_) return;
    kill(parts_->pid, SIGKILL);  // by its own id, as it may have left the group
    reap(parts_->pid);
}

std::optional<ChildProcess::Traffic> ChildProcess::transfer(std::string_view unsent,
                                                            std::chrono::milliseconds wait) {
    auto& pipes = parts_->pipes;
    std::array<pollfd, 3> polled{{
        {unsent.empty() ? -1 : pipes[input].descriptor(), POLLOUT, 0},
        {pipes[output].descriptor(), POLLIN, 0},
        {pipes[errors].descriptor(), POLLIN, 0},
    }};
    if (poll(polled.data(), polled.size(), static_cast<int>(wait.count())) <= 0)
        return std::nullopt;
    Traffic traffic;
    if (polled[input].revents != 0) traffic.written = pipes[input].write_some(unsent);
    if (polled[errors].revents != 0) traffic.errors = pipes[errors].read_some();
    if (polled[output].revents != 0) traffic.output = pipes[output].read_some();
    return traffic;
}

bool ChildProcess::is_open(Stream stream) const {
    return parts_->pipes[stream].is_open();
}

void ChildProcess::close_input() {
    parts_->pipes[input].close();
}

bool ChildProcess::has_unread_input() const {
    int bytes = 0;
    const int descriptor = parts_->pipes[input].descriptor();
    // On a terminal this would count the program's output.
    return isatty(descriptor) == 0 && ioctl(descriptor, FIONREAD, &bytes) == 0 && bytes > 0;
}

std::optional<ProcessEnd> ChildProcess::end() {
    int status = 0;
    if (!end_ && waitpid(parts_->pid, &status, WNOHANG) == parts_->pid) {
        end_ = WIFSIGNALED(status) ? ProcessEnd{.signal = WTERMSIG(status)}
                                   : ProcessEnd{.status = WEXITSTATUS(status)};
    }
    return end_;
}

}  // namespace legwork::harness
