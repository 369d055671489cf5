#pragma once

// All that depends on the operating system is declared in this folder, and written once in posix/
// and once in windows/.

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace legwork::harness {

/// Makes the standard streams carry UTF-8 and LF unchanged. The program calls it first.
void prepare_standard_streams();
/// Whether the stream is a terminal that knows the usual escape sequences.
[[nodiscard]] bool is_console(std::FILE* stream);

/// From now on, a request to stop does not end the program but calls `note` with its name, such as
/// "SIGINT". That may happen in a signal handler, or on another thread.
void catch_stop_requests(void (*note)(const char* cause));
/// Calls `alarm` once, on the same terms.
void call_after(double seconds, void (*alarm)());

struct SystemFacts {
    std::string cpu;
    std::string system;  // such as "Linux 6.1.0 x86_64"
    double load = 0;     // over the last minute, where the system says
};
[[nodiscard]] SystemFacts system_facts();
/// Those on which the process may run, whatever its quota.
[[nodiscard]] int allowed_processors();

/// For the programs that are started from now on.
void remove_from_environment(const std::string& name);

/// The program that this path names, perhaps without its extension.
[[nodiscard]] std::optional<std::filesystem::path> program_at(const std::filesystem::path& path);
/// Where a program's bare name is looked for. An empty path is the current folder.
[[nodiscard]] std::vector<std::filesystem::path> program_folders();
/// The paths by which the user's home folder is known; none if the environment does not say.
[[nodiscard]] std::vector<std::string> home_folder_paths();
/// The same text for all ways to name one file, which need not exist.
[[nodiscard]] std::string file_identity(const std::string& path);

}  // namespace legwork::harness
