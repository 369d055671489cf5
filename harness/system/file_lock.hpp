#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace legwork::harness {

/// Keeps other legwork processes from editing a file, though `write_atomically` replaces it and it
/// may not exist yet. It leaves nothing behind, and does nothing where the system has no locks.
class FileLock {
public:
    /// Calls `waiting` again and again while another holds the lock. That may throw to give up.
    FileLock(const std::string& path, const std::function<void()>& waiting);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    std::intptr_t handle_ = -1;
};

}  // namespace legwork::harness
