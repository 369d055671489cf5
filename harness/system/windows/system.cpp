#include "harness/system/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <new>
#include <thread>

#include "engine/core/text.hpp"
#include "harness/system/stop.hpp"
#include "harness/system/windows/handle.hpp"

namespace legwork::harness {
namespace {

BOOL WINAPI on_console_event(DWORD event) {
    const bool by_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    request_stop(by_key ? "Ctrl-C" : "the closing of the console");
    // After any other event, Windows ends the program as soon as this handler returns. So it never
    // returns, and the reports can be written.
    if (!by_key) Sleep(INFINITE);
    return TRUE;
}

HANDLE handle_of(std::FILE* stream) {
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

std::string registry_text(const char* key, const char* name) {
    std::array<char, 256> text{};
    DWORD size = text.size();
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    RegGetValueA(HKEY_LOCAL_MACHINE, key, name, RRF_RT_REG_SZ, nullptr, text.data(), &size);
    return std::string(trimmed(text.data()));
}

}  // namespace

void prepare_standard_streams() {
    // The console outlives the program, so its code page is restored at exit.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        // Unbuffered, the C library would hand the console one byte of a character at a time.
        std::setvbuf(stream, nullptr, _IOFBF, 1 << 14);
        if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0)
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

bool is_console(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0 &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void catch_stop_signals(std::optional<double> time_limit_seconds) {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    if (!time_limit_seconds) return;
    std::thread([seconds = std::min(*time_limit_seconds, longest_time_limit)] {
        std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
        request_stop(time_limit_cause);
    }).detach();
}

SystemFacts system_facts() {
    return {.cpu = registry_text(R"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                                 "ProcessorNameString"),
            .system = "Windows " +
                      registry_text(R"(SOFTWARE\Microsoft\Windows NT\CurrentVersion)",
                                    "CurrentBuildNumber") +
                      " " + environment_value("PROCESSOR_ARCHITECTURE")};
}

int usable_processors() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void set_in_environment(const std::string& name, const std::optional<std::string>& value) {
    const BOOL is_set =
        SetEnvironmentVariableW(wide(name).c_str(), value ? wide(*value).c_str() : nullptr);
    if (value && is_set == 0) throw std::bad_alloc();
}

std::optional<std::filesystem::path> program_at(const std::filesystem::path& path) {
    for (const char* extension : {"", ".exe", ".bat", ".cmd"}) {
        const std::filesystem::path program = std::filesystem::path(path) += extension;
        std::error_code ignored;
        if (program.has_extension() && std::filesystem::is_regular_file(program, ignored))
            return std::filesystem::absolute(program, ignored);
    }
    return std::nullopt;
}

std::vector<std::filesystem::path> program_folders() {
    std::vector<std::filesystem::path> folders{""};  // first, as at the command prompt
    for (std::string& folder : split(environment_value("PATH"), ';')) {
        std::erase(folder, '"');
        folders.push_back(file_path(folder));
    }
    return folders;
}

std::vector<std::string> home_folder_paths() {
    const std::string home = environment_value("USERPROFILE");
    // The path of the folder for temporary files often has the short name, such as ADALOV~1.
    std::array<char, MAX_PATH> short_name{};
    GetShortPathNameA(home.c_str(), short_name.data(), MAX_PATH);
    return {home, short_name.data()};
}

std::string file_identity(const std::string& path) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(file_path(path), ignored);
    const auto name_of = [](const std::filesystem::path& existing) {
        const Handle file = owned(CreateFileW(existing.c_str(), 0, share_all, nullptr,
                                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
        return file ? final_name(file) : L"";
    };
    std::wstring name = name_of(whole);
    if (name.empty())
        name = (std::filesystem::path(name_of(whole.parent_path())) / whole.filename()).wstring();
    CharLowerBuffW(name.data(), static_cast<DWORD>(name.size()));
    return std::filesystem::path(name).string();
}

}  // namespace legwork::harness
