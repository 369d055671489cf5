#pragma once

#include <chrono>
#include <string>

/// What Linux's /proc tells of a process and all its descendants. Elsewhere it tells nothing.
/// Threads and processes may end while they are being looked at, and are then left out.
namespace legwork::harness {

/// Returns whether a thread wants a processor, or waits for a disk.
[[nodiscard]] bool has_running_thread(const std::string& pid);

/// Returns the processor time of all threads, with those that have ended.
[[nodiscard]] std::chrono::duration<double> processor_time_of_tree(const std::string& pid);

}  // namespace legwork::harness
