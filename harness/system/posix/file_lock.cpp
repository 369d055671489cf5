#include "harness/system/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <thread>

namespace legwork::harness {
namespace {

/// The file, or its folder until it is made.
std::string lock_holder(const std::string& path) {
    std::error_code error;
    if (std::filesystem::exists(path, error)) return path;
    return std::filesystem::absolute(path, error).parent_path();
}

bool is_open_as(int descriptor, const std::string& path) {
    struct stat opened {};
    struct stat named {};
    return ::fstat(descriptor, &opened) == 0 && ::stat(path.c_str(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

}  // namespace

FileLock::FileLock(const std::string& path, const std::function<void()>& waiting) {
    for (;;) {
        const int descriptor = ::open(lock_holder(path).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        handle_ = descriptor;
        if (descriptor < 0) return;
        const bool is_locked = ::flock(descriptor, LOCK_EX | LOCK_NB) == 0;
        if (!is_locked && errno != EWOULDBLOCK) return;
        // The last holder may have made or replaced the file since it was opened.
        if (is_locked && is_open_as(descriptor, lock_holder(path))) return;
        ::close(descriptor);
        waiting();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

FileLock::~FileLock() {
    if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

}  // namespace legwork::harness
