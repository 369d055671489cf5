#include "harness/system/file_lock.hpp"

#include "harness/system/system.hpp"
#include "harness/system/windows/handle.hpp"

namespace legwork::harness {

// An open file could not be replaced, so the lock is a mutex that is named after it.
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
    const Handle mutex =
        owned(reinterpret_cast<HANDLE>(handle_));  // NOLINT(performance-no-int-to-ptr)
    if (mutex) ReleaseMutex(mutex.get());
}

}  // namespace legwork::harness
