#pragma once

#include <filesystem>
#include <optional>

#include "harness/system/file_lock.hpp"

namespace legwork::harness {

/// A new folder among the system's temporary files, which is removed with this object. If the
/// process is killed first, the next process that makes a scratch folder removes it.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    /// Absolute, and without symbolic links.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::optional<FileLock> lock_;  // tells other processes that the folder is in use
};

}  // namespace legwork::harness
