#pragma once

// Everything that depends on the operating system is declared in this folder, and is written once
// in posix/ and once in windows/.

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace legwork::harness {

/// These describe this build of legwork, as in "0.1.0", "Release" and "GNU 12.2.0".
[[nodiscard]] std::string version();
[[nodiscard]] std::string build_type();
[[nodiscard]] std::string compiler();

/// Makes the standard streams carry UTF-8 and LF unchanged. The program calls this first.
void prepare_standard_streams();
/// Returns whether the stream is a terminal that knows the usual escape sequences.
[[nodiscard]] bool is_console(std::FILE* stream);

struct SystemFacts {
    std::string cpu;
    std::string system;  // such as "Linux 6.1.0 x86_64"
    double load = 0;     // the one-minute load average, or 0 if the system has none
};
[[nodiscard]] SystemFacts system_facts();
/// Returns how many processors this process can keep busy. In a container that is often far fewer
/// than the machine has.
[[nodiscard]] int usable_processors();
/// Returns the tightest CPU quota of this process's control groups, version 1 or 2, rounded up.
/// `root` is the folder that holds proc and sys. Windows lacks this function.
[[nodiscard]] std::optional<int> processor_quota(const std::filesystem::path& root = "/");

/// Returns the variable's value, or "" if it is not set.
[[nodiscard]] inline std::string environment_value(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}
/// Sets a variable for the programs that are started from now on, or without a value removes the
/// variable. No other thread may be running.
void set_in_environment(const std::string& name, const std::optional<std::string>& value);

/// Returns the program at this path, if there is one. On Windows the path may lack the extension.
[[nodiscard]] std::optional<std::filesystem::path> program_at(const std::filesystem::path& path);
/// Returns the folders in which a program's bare name is sought. An empty path is the current one.
[[nodiscard]] std::vector<std::filesystem::path> program_folders();
/// Returns the paths of the user's home folder, or none if the environment does not name it.
[[nodiscard]] std::vector<std::string> home_folder_paths();
/// Returns a text that is the same for all ways to name one file. The file need not exist.
[[nodiscard]] std::string file_identity(const std::string& path);

}  // namespace legwork::harness
