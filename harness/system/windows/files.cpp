#include "harness/system/files.hpp"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <algorithm>

#include "harness/system/system.hpp"
#include "harness/system/windows/handle.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

[[noreturn]] void refuse_to_write(const std::string& path) {
    throw InputError({path}, "cannot write the file: " + error_text());
}

/// Opens the file, or returns null if there is no file. Throws if it may not be written.
Handle existing_file(const std::string& path) {
    Handle file = owned(CreateFileW(wide(path).c_str(), GENERIC_WRITE, share_all, nullptr,
                                    OPEN_EXISTING, 0, nullptr));
    if (!file && GetLastError() != ERROR_FILE_NOT_FOUND) refuse_to_write(path);
    return file;
}

bool is_device(const Handle& file) {
    return file && GetFileType(file.get()) != FILE_TYPE_DISK;
}

bool write_every_byte(const Handle& file, std::string_view text) {
    for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(text.size(), 1 << 24));
        if (WriteFile(file.get(), text.data(), size, &written, nullptr) == 0) return false;
    }
    return true;
}

/// A writer on another machine looks as if it had ended, but Windows does not delete an open file.
void remove_abandoned_temporaries(const std::filesystem::path& target) {
    for (const TemporaryFile& file : temporaries_beside(target)) {
        const Handle writer =
            owned(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(file.process)));
        const bool has_ended = writer ? WaitForSingleObject(writer.get(), 0) == WAIT_OBJECT_0
                                      : GetLastError() == ERROR_INVALID_PARAMETER;
        if (has_ended) DeleteFileW(file.path.c_str());
    }
}

/// A new file beside its target, which is removed again unless it takes the target's place.
class Replacement {
public:
    Replacement(const std::string& path, Handle old)
        : path_(path), target_(old ? final_name(old) : wide(path)) {
        remove_abandoned_temporaries(target_);
        do {
            temporary_ = temporary_beside(target_, GetCurrentProcessId());
            file_ = owned(
                CreateFileW(temporary_.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, 0, nullptr));
        } while (!file_ && GetLastError() == ERROR_FILE_EXISTS);
        if (!file_) refuse_to_write(path_);
    }
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement() {
        file_.reset();
        DeleteFileW(temporary_.c_str());
    }

    void commit(std::string_view text) {
        if (!write_every_byte(file_, text) || FlushFileBuffers(file_.get()) == 0)
            refuse_to_write(path_);
        file_.reset();
        // An open file cannot be replaced, and a virus scanner opens every file for a moment.
        constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
        for (int tries = 40; MoveFileExW(temporary_.c_str(), target_.c_str(), flags) == 0;
             Sleep(50)) {
            if (--tries == 0) refuse_to_write(path_);
        }
    }

private:
    std::string path_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    Handle file_;
};

}  // namespace

void check_writable(const std::string& path) {
    if (Handle old = existing_file(path); !is_device(old))
        const Replacement unused(path, std::move(old));
}

bool would_replace_content(const std::string& path) {
    const Handle old = existing_file(path);
    LARGE_INTEGER size{};
    return old && !is_device(old) && (GetFileSizeEx(old.get(), &size) == 0 || size.QuadPart != 0);
}

void write_atomically(const std::string& path, std::string_view text) {
    Handle old = existing_file(path);
    if (is_device(old)) {
        if (!write_every_byte(old, text)) refuse_to_write(path);
        return;
    }
    Replacement replacement(path, std::move(old));
    replacement.commit(text);
}

// An open file could not be replaced, so the lock is a mutex named after the file.
FileLock::FileLock(const std::string& path, const std::function<void()>& waiting) {
    const std::size_t key = std::hash<std::string>()(file_identity(path));
    Handle mutex =
        owned(CreateMutexA(nullptr, FALSE, ("Global\\legwork-" + std::to_string(key)).c_str()));
    if (!mutex) return;
    for (DWORD wait = 0; WaitForSingleObject(mutex.get(), wait) == WAIT_TIMEOUT; wait = 20)
        waiting();
    handle_ = reinterpret_cast<std::intptr_t>(mutex.release());
}

FileLock::~FileLock() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const Handle mutex = owned(reinterpret_cast<HANDLE>(handle_));
    if (mutex) ReleaseMutex(mutex.get());
}

// The lock is that other processes are denied the right to write.
bool JournalFile::try_to_open() {
    constexpr int flags = _O_RDWR | _O_CREAT | _O_APPEND | _O_BINARY | _O_NOINHERIT;
    if (_wsopen_s(&descriptor_, wide(path_).c_str(), flags, _SH_DENYWR, _S_IREAD | _S_IWRITE) !=
        0) {
        if (_doserrno != ERROR_SHARING_VIOLATION) refuse_open();
        return false;
    }
    if (_isatty(descriptor_) == 0) return true;
    _close(descriptor_);
    throw InputError({path_}, "a journal must be an ordinary file");
}

JournalFile::~JournalFile() {
    _commit(descriptor_);
    _close(descriptor_);
}

void JournalFile::truncate(std::size_t bytes) {
    if (_chsize_s(descriptor_, static_cast<long long>(bytes)) != 0) refuse_write();
}

void JournalFile::append(std::string_view text) {
    while (!text.empty()) {
        const int written =
            _write(descriptor_, text.data(),
                   static_cast<unsigned>(std::min<std::size_t>(text.size(), 1 << 24)));
        if (written < 0) refuse_write();
        text.remove_prefix(written);
    }
}

void JournalFile::sync() {
    if (_commit(descriptor_) != 0) refuse_write();
}

}  // namespace legwork::harness
