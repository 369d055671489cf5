#include "harness/system/atomic_file.hpp"

#include <algorithm>

#include "harness/system/temporary_files.hpp"
#include "harness/system/windows/handle.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

[[noreturn]] void refuse_to_write(const std::string& path) {
    throw InputError({path}, "cannot write the file: " + error_text());
}

/// Null if there is none. It must be one that may be written.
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

/// A writer on another machine is not seen here, but Windows does not delete the file while it is
/// open.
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
        // A file cannot be replaced while it is open, and virus scanners open every one for a
        // moment.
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
        const Replacement trial(path, std::move(old));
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

}  // namespace legwork::harness
