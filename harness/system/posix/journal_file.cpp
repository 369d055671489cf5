#include "harness/system/journal_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <thread>

#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

int open_journal(const std::string& path) {
    std::error_code left_to_open;
    if (std::filesystem::is_other(path, left_to_open)) {
        throw InputError({path}, "a journal must be an ordinary file");
    }
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        throw InputError({path}, std::string("cannot open the journal: ") + std::strerror(errno));
    }
    return descriptor;
}

/// It waits a little, since the ranks of a killed run take some seconds to go. A file system
/// without locks, as some clusters have, counts as locked by us.
bool lock_journal(int descriptor) {
    constexpr int attempts = 50;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    return false;
}

}  // namespace

JournalFile::JournalFile(std::string path)
    : path_(std::move(path)), descriptor_(open_journal(path_)) {
    if (!lock_journal(descriptor_)) {
        close(descriptor_);
        throw InputError({path_}, "another legwork is using the journal");
    }
    // A quota on file size is then an error like a full disk, not a silent death.
    std::signal(SIGXFSZ, SIG_IGN);
}

JournalFile::~JournalFile() {
    fsync(descriptor_);
    close(descriptor_);
}

void JournalFile::truncate(std::size_t bytes) {
    if (ftruncate(descriptor_, static_cast<off_t>(bytes)) != 0) refuse_write();
}

void JournalFile::append(std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = write(descriptor_, text.data(), text.size());
        if (written < 0 && errno != EINTR) refuse_write();
        if (written > 0) text.remove_prefix(written);
    }
}

void JournalFile::sync() {
    if (fsync(descriptor_) != 0 && errno != EINTR) refuse_write();
}

}  // namespace legwork::harness
