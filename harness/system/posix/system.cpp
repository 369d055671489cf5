#include "harness/system/system.hpp"

#include <sched.h>
#include <sys/time.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "engine/core/text.hpp"

namespace legwork::harness {
namespace {

std::atomic<void (*)(const char*)> stop_listener;
std::atomic<void (*)()> alarm_listener;

/// Blocked calls then fail with EINTR.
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

/// Empty where the system does not say.
std::string processor_name() {
    std::ifstream facts("/proc/cpuinfo");
    for (std::string line; std::getline(facts, line);) {
        if (line.starts_with("model name")) {
            return std::string(trimmed(std::string_view(line).substr(line.find(':') + 1)));
        }
    }
    return "";
}

}  // namespace

void prepare_standard_streams() {}

bool is_console(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void catch_stop_requests(void (*note)(const char* cause)) {
    stop_listener = note;
    catch_signal(SIGINT, [](int) { stop_listener.load()("SIGINT"); });
    catch_signal(SIGTERM, [](int) { stop_listener.load()("SIGTERM"); });
    // nohup must keep its meaning.
    if (!is_ignored(SIGHUP)) catch_signal(SIGHUP, [](int) { stop_listener.load()("SIGHUP"); });
    // A reader that has gone must not cost the reports. Children would inherit SIG_IGN.
    catch_signal(SIGPIPE, [](int) {});
}

void call_after(double seconds, void (*alarm)()) {
    alarm_listener = alarm;
    catch_signal(SIGALRM, [](int) { alarm_listener.load()(); });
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

int allowed_processors() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return static_cast<int>(std::thread::hardware_concurrency());
}

void remove_from_environment(const std::string& name) {
    unsetenv(name.c_str());
}

std::optional<std::filesystem::path> program_at(const std::filesystem::path& path) {
    std::error_code ignored;
    const bool runs =
        std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
    return runs ? std::optional(path) : std::nullopt;
}

std::vector<std::filesystem::path> program_folders() {
    const char* const search_path = std::getenv("PATH");
    std::vector<std::filesystem::path> folders;
    for (const std::string& folder : split(search_path != nullptr ? search_path : "", ':')) {
        if (!folder.empty()) folders.emplace_back(folder);
    }
    folders.emplace_back("/usr/games");  // Debian's engines are there, and root's PATH lacks it
    return folders;
}

std::vector<std::string> home_folder_paths() {
    const char* const home = std::getenv("HOME");
    if (home == nullptr || *home != '/') return {};
    return {home, file_identity(home)};
}

std::string file_identity(const std::string& path) {
    std::error_code error;
    const auto found =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : found.string();
}

}  // namespace legwork::harness
