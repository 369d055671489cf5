#include "harness/system/system.hpp"

#include <sched.h>
#include <sys/time.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <new>
#include <thread>

#include "engine/core/text.hpp"
#include "harness/system/limits.hpp"
#include "harness/system/stop.hpp"

namespace legwork::harness {
namespace {

/// Installs the handler without SA_RESTART, so that a blocked call fails with EINTR.
void catch_signal(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(signal, &action, nullptr);
}

bool is_ignored(int signal) {
    struct sigaction current {};
    return sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_IGN;
}

/// Returns "" if the system does not say.
std::string processor_name() {
    std::ifstream facts("/proc/cpuinfo");
    for (std::string line; std::getline(facts, line);) {
        if (line.starts_with("model name")) {
            return std::string(trimmed(std::string_view(line).substr(line.find(':') + 1)));
        }
    }
    return "";
}

/// Returns nothing for a group without a limit: its quota is "max" in version 2, -1 in version 1.
std::optional<int> quota_of_group(const std::filesystem::path& group) {
    double quota = 0;
    double period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return std::nullopt;
    return static_cast<int>(std::min(std::ceil(quota / period), double{max_threads}));
}

}  // namespace

void prepare_standard_streams() {}

bool is_console(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void catch_stop_signals(std::optional<double> time_limit_seconds) {
    catch_signal(SIGINT, [](int) { request_stop("SIGINT"); });
    catch_signal(SIGTERM, [](int) { request_stop("SIGTERM"); });
    // Under nohup, SIGHUP must stay ignored.
    if (!is_ignored(SIGHUP)) catch_signal(SIGHUP, [](int) { request_stop("SIGHUP"); });
    // If the reader of our output quits, the reports must still be written. This is a handler and
    // not SIG_IGN, which child processes would inherit.
    catch_signal(SIGPIPE, [](int) {});
    if (!time_limit_seconds) return;
    catch_signal(SIGALRM, [](int) { request_stop(time_limit_cause); });
    const double seconds = std::min(*time_limit_seconds, longest_time_limit);
    const auto microseconds = static_cast<long long>(seconds * 1e6) + 1;  // 0 would be no timer
    itimerval timer{};
    timer.it_value.tv_sec = microseconds / 1'000'000;
    timer.it_value.tv_usec = microseconds % 1'000'000;
    setitimer(ITIMER_REAL, &timer, nullptr);
}

SystemFacts system_facts() {
    SystemFacts facts{.cpu = processor_name()};
    if (utsname system{}; uname(&system) == 0) {
        facts.system = joined({system.sysname, system.release, system.machine}, " ");
        if (facts.cpu.empty()) facts.cpu = system.machine;
    }
    if (getloadavg(&facts.load, 1) != 1) facts.load = 0;
    return facts;
}

std::optional<int> processor_quota(const std::filesystem::path& root) {
    std::optional<int> tightest;
    std::ifstream memberships(root / "proc/self/cgroup");
    for (std::string line; std::getline(memberships, line);) {
        const std::vector<std::string> fields = split(line, ':');  // number, controllers, path
        if (fields.size() < 3) continue;
        if (!fields[1].empty() && std::ranges::count(split(fields[1], ','), "cpu") == 0) continue;
        // A parent's quota applies too, and a container may see its own group as the top one.
        for (auto group = std::filesystem::path(fields[2]).relative_path();;
             group = group.parent_path()) {
            const auto quota = quota_of_group(root / "sys/fs/cgroup" / fields[1] / group);
            if (quota) tightest = std::min(*quota, tightest.value_or(*quota));
            if (group.empty()) break;
        }
    }
    return tightest;
}

int usable_processors() {
    auto processors = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        processors = CPU_COUNT(&allowed);
#endif
    return std::max(1, std::min(processors, processor_quota().value_or(processors)));
}

void set_in_environment(const std::string& name, const std::optional<std::string>& value) {
    if (!value) unsetenv(name.c_str());
    if (value && setenv(name.c_str(), value->c_str(), 1) != 0) throw std::bad_alloc();
}

std::optional<std::filesystem::path> program_at(const std::filesystem::path& path) {
    std::error_code ignored;
    const bool runs =
        std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
    return runs ? std::optional(path) : std::nullopt;
}

std::vector<std::filesystem::path> program_folders() {
    std::vector<std::filesystem::path> folders;
    for (const std::string& folder : split(environment_value("PATH"), ':')) {
        if (!folder.empty()) folders.emplace_back(folder);
    }
    folders.emplace_back("/usr/games");  // Debian's engines are there, and root's PATH lacks it
    return folders;
}

std::vector<std::string> home_folder_paths() {
    const std::string home = environment_value("HOME");
    if (!home.starts_with('/')) return {};
    return {home, file_identity(home)};
}

std::string file_identity(const std::string& path) {
    std::error_code error;
    const auto found =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : found.string();
}

}  // namespace legwork::harness
