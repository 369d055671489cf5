#include "harness/system/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <optional>
#include <thread>

#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

[[noreturn]] void refuse_to_write(const std::string& path, int error = errno) {
    throw InputError({path}, std::string("cannot write the file: ") + std::strerror(error));
}

/// Returns the status of the file, or nothing if there is no file. Throws if it may not be written.
std::optional<struct stat> existing_file(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        if (errno != ENOENT || path.empty()) refuse_to_write(path);
        return std::nullopt;
    }
    if (S_ISDIR(status.st_mode)) refuse_to_write(path, EISDIR);
    if (::access(path.c_str(), W_OK) != 0) refuse_to_write(path);
    return status;
}

bool is_open_as(int descriptor, const struct stat& file) {
    struct stat opened {};
    return ::fstat(descriptor, &opened) == 0 && opened.st_dev == file.st_dev &&
           opened.st_ino == file.st_ino;
}

/// Returns standard output or standard error, if that is the file, as with `/dev/stdout`. Replacing
/// such a file would lose what has been printed.
std::optional<int> standard_stream(const struct stat& file) {
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        if (is_open_as(descriptor, file)) return descriptor;
    }
    return std::nullopt;
}

/// Returns false if another process has the lock. A file system without locks, as some clusters
/// have, lets every process go on.
bool take_lock(int descriptor) {
    return ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool is_replaceable(const std::optional<struct stat>& file) {
    return !file || (S_ISREG(file->st_mode) && !standard_stream(*file));
}

bool write_every_byte(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) text.remove_prefix(written);
    }
    return true;
}

void write_in_place(const std::string& path, const struct stat& file, std::string_view text) {
    const std::optional<int> stream = standard_stream(file);
    const int descriptor = stream ? ::dup(*stream) : ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) refuse_to_write(path);
    const int error = write_every_byte(descriptor, text) ? 0 : errno;
    ::close(descriptor);
    if (error != 0) refuse_to_write(path, error);
}

/// A writer locks its temporary file, so a file without a lock is that of a killed process.
void remove_abandoned_temporaries(const std::filesystem::path& target) {
    for (const TemporaryFile& file : temporaries_beside(target)) {
        const int descriptor =
            ::open(file.path.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (descriptor < 0) continue;
        if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0) ::unlink(file.path.c_str());
        ::close(descriptor);
    }
}

/// Returns false if another process found the new file still unlocked, and took it for abandoned.
bool lock_new_temporary(int descriptor) {
    struct stat status {};
    return take_lock(descriptor) && (::fstat(descriptor, &status) != 0 || status.st_nlink != 0);
}

/// A new file beside its target, which is removed again unless it takes the target's place.
class Replacement {
public:
    explicit Replacement(const std::string& path) : path_(path), target_(path) {
        std::error_code not_a_link;
        while (std::filesystem::is_symlink(target_, not_a_link)) {
            target_ = target_.parent_path() / std::filesystem::read_symlink(target_);
        }
        remove_abandoned_temporaries(target_);
        for (;;) {
            temporary_ = temporary_beside(target_, ::getpid());
            descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            if (descriptor_ < 0 && errno == EEXIST) continue;
            if (descriptor_ < 0) refuse_to_write(path_);
            if (lock_new_temporary(descriptor_)) return;
            ::close(descriptor_);
        }
    }
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement() {
        if (!temporary_.empty()) ::unlink(temporary_.c_str());
        ::close(descriptor_);
    }

    void commit(std::string_view text, const std::optional<struct stat>& old) {
        // Some file systems have no permissions, and that is no reason to lose the text.
        if (old) ::fchmod(descriptor_, old->st_mode & 07777);
        if (!write_every_byte(descriptor_, text) || ::fsync(descriptor_) != 0 ||
            ::rename(temporary_.c_str(), target_.c_str()) != 0) {
            refuse_to_write(path_);
        }
        temporary_.clear();
    }

private:
    std::string path_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    int descriptor_ = -1;
};

/// Returns what FileLock locks: the file, or its folder as long as there is no file.
std::string path_to_lock(const std::string& path) {
    std::error_code error;
    if (std::filesystem::exists(path, error)) return path;
    return std::filesystem::absolute(path, error).parent_path();
}

}  // namespace

void check_writable(const std::string& path) {
    if (is_replaceable(existing_file(path))) const Replacement unused(path);
}

bool would_replace_content(const std::string& path) {
    const std::optional<struct stat> old = existing_file(path);
    return old && is_replaceable(old) && old->st_size != 0;
}

void write_atomically(const std::string& path, std::string_view text) {
    const std::optional<struct stat> old = existing_file(path);
    if (is_replaceable(old)) {
        Replacement(path).commit(text, old);
    } else {
        write_in_place(path, *old, text);
    }
}

FileLock::FileLock(const std::string& path, const std::function<void()>& waiting) {
    for (;;) {
        const int descriptor =
            ::open(path_to_lock(path).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        handle_ = descriptor;
        if (descriptor < 0) return;
        // The previous holder of the lock may have made or replaced the file since it was opened.
        struct stat named {};
        if (take_lock(descriptor) && ::stat(path_to_lock(path).c_str(), &named) == 0 &&
            is_open_as(descriptor, named))
            return;
        ::close(descriptor);
        waiting();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

FileLock::~FileLock() {
    if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

bool JournalFile::try_to_open() {
    if (std::error_code left_to_open; std::filesystem::is_other(path_, left_to_open))
        throw InputError({path_}, "a journal must be an ordinary file");
    // A limit on file size then gives an error, as a full disk does, and not a silent death.
    std::signal(SIGXFSZ, SIG_IGN);
    descriptor_ = ::open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor_ < 0) refuse_open();
    if (take_lock(descriptor_)) return true;
    ::close(descriptor_);
    return false;
}

JournalFile::~JournalFile() {
    fsync(descriptor_);
    close(descriptor_);
}

void JournalFile::truncate(std::size_t bytes) {
    if (ftruncate(descriptor_, static_cast<off_t>(bytes)) != 0) refuse_write();
}

void JournalFile::append(std::string_view text) {
    if (!write_every_byte(descriptor_, text)) refuse_write();
}

void JournalFile::sync() {
    if (fsync(descriptor_) != 0 && errno != EINTR) refuse_write();
}

}  // namespace legwork::harness
