#include "harness/system/posix/process_tree.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <vector>

#include "engine/core/text.hpp"

namespace legwork::harness {
namespace {

std::vector<std::filesystem::path> threads_of(const std::string& pid) {
    std::vector<std::filesystem::path> threads;
    std::error_code error;
    for (std::filesystem::directory_iterator thread("/proc/" + pid + "/task", error), end;
         !error && thread != end; thread.increment(error))
        threads.push_back(thread->path());
    return threads;
}

std::vector<std::string> children_of(const std::filesystem::path& thread) {
    std::string line;
    std::getline(std::ifstream(thread / "children"), line);
    return words(line);
}

/// Returns the fields of `stat` from the state on. The program's name comes before them, in
/// parentheses, and may hold any text.
std::vector<std::string> status_fields(const std::filesystem::path& folder) {
    std::string line;
    std::getline(std::ifstream(folder / "stat"), line);
    return words(line.substr(line.rfind(')') + 1));
}

}  // namespace

bool has_running_thread(const std::string& pid) {
    return std::ranges::any_of(threads_of(pid), [](const std::filesystem::path& thread) {
        const std::vector<std::string> fields = status_fields(thread);
        return (!fields.empty() && (fields[0] == "R" || fields[0] == "D")) ||
               std::ranges::any_of(children_of(thread), has_running_thread);
    });
}

std::chrono::duration<double> processor_time_of_tree(const std::string& pid) {
    // utime, stime, cutime and cstime, in clock ticks
    constexpr std::size_t first_time_field = 11;
    constexpr std::size_t last_time_field = 14;
    const std::vector<std::string> fields = status_fields("/proc/" + pid);
    double ticks = 0;
    for (std::size_t i = first_time_field; i <= last_time_field && i < fields.size(); ++i)
        ticks += parse_int(fields[i]).value_or(0);
    std::chrono::duration<double> time(ticks / static_cast<double>(sysconf(_SC_CLK_TCK)));
    for (const std::filesystem::path& thread : threads_of(pid)) {
        for (const std::string& child : children_of(thread)) time += processor_time_of_tree(child);
    }
    return time;
}

}  // namespace legwork::harness
