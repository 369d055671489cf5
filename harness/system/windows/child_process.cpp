#include "harness/system/child_process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>

#include "engine/core/text.hpp"
#include "harness/system/windows/handle.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {

/// legwork's end of a pipe to or from a program. Windows cannot wait for an anonymous pipe with a
/// deadline, so this is a named pipe, with at most one read or write under way.
class Pipe {
public:
    /// Sets `theirs` to the other end, which a program can inherit. Throws InputError.
    Pipe(bool we_write, Handle& theirs)
        : event_(owned(CreateEventW(nullptr, TRUE, FALSE, nullptr))) {
        static std::atomic<unsigned> serial;
        const std::string name = R"(\\.\pipe\legwork-)" + std::to_string(GetCurrentProcessId()) +
                                 "-" + std::to_string(GetTickCount64()) + "-" +
                                 std::to_string(serial++);
        const DWORD direction = we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
        pipe_ = owned(CreateNamedPipeA(
            name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
            PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_bytes, pipe_bytes, 0, nullptr));
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        // Engines peek at their input, and their C libraries ask what kind of file it is.
        const DWORD access =
            we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
        if (pipe_)
            theirs =
                owned(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
        if (!event_ || !theirs)
            throw InputError("cannot open a pipe to the engine: " + error_text());
        transfer_.hEvent = event_.get();
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { close(); }

    [[nodiscard]] bool is_open() const { return pipe_ != nullptr; }

    void close() {
        if (is_busy_) {
            // The system may use the buffer until the transfer is cancelled.
            DWORD size = 0;
            CancelIoEx(pipe_.get(), &transfer_);
            GetOverlappedResult(pipe_.get(), &transfer_, &size, TRUE);
        }
        is_busy_ = false;
        pipe_.reset();
    }

    /// Does nothing while a transfer is under way. Closes the pipe if the other end has gone.
    void start_read() {
        if (is_busy_ || !is_open()) return;
        buffer_.resize(pipe_bytes);
        note_start(ReadFile(pipe_.get(), buffer_.data(), pipe_bytes, nullptr, &transfer_));
    }

    /// The same for a write. Returns how many of the bytes will be written.
    std::size_t start_write(std::string_view bytes) {
        if (is_busy_ || !is_open() || bytes.empty()) return 0;
        buffer_ = bytes.substr(0, pipe_bytes);
        note_start(WriteFile(pipe_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()),
                             nullptr, &transfer_));
        return buffer_.size();
    }

    /// Returns the event that is set when the transfer ends, or null if none is under way.
    [[nodiscard]] HANDLE event() const { return is_busy_ ? event_.get() : nullptr; }

    /// Returns the bytes that were transferred, or "" if the transfer has not ended.
    std::string finish() {
        if (!is_busy_) return "";
        DWORD size = 0;
        const bool is_done = GetOverlappedResult(pipe_.get(), &transfer_, &size, FALSE) != 0;
        if (!is_done && GetLastError() == ERROR_IO_INCOMPLETE) return "";
        is_busy_ = false;
        if (!is_done) close();
        return is_done ? buffer_.substr(0, size) : "";
    }

private:
    static constexpr DWORD pipe_bytes = 1 << 16;

    void note_start(BOOL is_done) {
        is_busy_ = is_done != 0 || GetLastError() == ERROR_IO_PENDING;
        if (!is_busy_) close();
    }

    Handle pipe_;
    Handle event_;
    OVERLAPPED transfer_{};
    std::string buffer_;
    bool is_busy_ = false;
};

namespace {

/// Quotes a word for CommandLineToArgvW and the C libraries, to which a backslash is special only
/// before a quote.
std::string quoted_argument(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) return word;
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') text.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

std::wstring command_line(std::vector<std::string> command) {
    // Windows hands a batch file to cmd.exe, which interprets these characters however they are
    // quoted.
    const std::string program = lower_case(command[0]);
    const bool is_batch = program.ends_with(".bat") || program.ends_with(".cmd");
    command[0] = file_path(command[0]).make_preferred().string();
    for (std::string& word : command) {
        if (is_batch && word.find_first_of("\"%!^&|<>\r\n") != std::string::npos)
            throw InputError("cannot pass " + in_quotes(word) +
                             " to a batch file, which would run it as code");
        word = quoted_argument(word);
    }
    return wide(joined(command, " "));
}

/// Makes a job whose processes are killed when its last handle is closed, which happens however
/// legwork ends. A process in the job shows no dialog when it crashes.
Handle make_job() {
    Handle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits) == 0)
        throw InputError("cannot make a job for the engine: " + error_text());
    return job;
}

/// Returns the block from which Microsoft's C library reads its first descriptors: their number,
/// flags and handles. The streams are flagged as devices, which that library does not buffer.
std::vector<BYTE> as_devices(const std::array<HANDLE, 3>& streams) {
    constexpr int count = 3;
    constexpr BYTE open_text_device = 0x01 | 0x80 | 0x40;
    std::vector<BYTE> block(sizeof count + count + sizeof streams, open_text_device);
    std::memcpy(block.data(), &count, sizeof count);
    std::memcpy(&block[sizeof count + count], streams.data(), sizeof streams);
    return block;
}

Handle spawn_in_job(const std::vector<std::string>& command, const std::array<Handle, 3>& ends,
                    Streams streams, const std::string& folder, HANDLE job) {
    const bool on_terminal = streams == Streams::terminal;
    std::array<HANDLE, 3> given{ends[0].get(), ends[1].get(), ends[on_terminal ? 1 : 2].get()};
    std::wstring line = command_line(command);
    STARTUPINFOEXW start{};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = given[0];
    start.StartupInfo.hStdOutput = given[1];
    start.StartupInfo.hStdError = given[2];
    std::vector<BYTE> descriptors = as_devices(given);
    if (on_terminal) {
        start.StartupInfo.cbReserved2 = static_cast<WORD>(descriptors.size());
        start.StartupInfo.lpReserved2 = descriptors.data();
    }

    // The process starts inside the job, and inherits no pipe of an engine on another thread.
    constexpr DWORD_PTR job_list = 0x2000D;  // older headers lack PROC_THREAD_ATTRIBUTE_JOB_LIST
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<BYTE> attributes(size);
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    PROCESS_INFORMATION process{};
    // In a group of its own the process gets no Ctrl-C, so that legwork decides how it ends.
    const bool has_started =
        InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size) != 0 &&
        UpdateProcThreadAttribute(start.lpAttributeList, 0, job_list, &job, sizeof job, nullptr,
                                  nullptr) != 0 &&
        UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  given.data(), (on_terminal ? 2 : 3) * sizeof(HANDLE), nullptr,
                                  nullptr) != 0 &&
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                       EXTENDED_STARTUPINFO_PRESENT | CREATE_NEW_PROCESS_GROUP, nullptr,
                       folder.empty() ? nullptr : wide(folder).c_str(), &start.StartupInfo,
                       &process) != 0;
    const DWORD error = GetLastError();
    DeleteProcThreadAttributeList(start.lpAttributeList);
    if (!has_started) throw InputError("cannot start " + command[0] + ": " + error_text(error));
    CloseHandle(process.hThread);
    return owned(process.hProcess);
}

}  // namespace

std::string how_it_ended(const ProcessEnd& end) {
    if (end.signal == 0) return "exited with status " + std::to_string(end.status);
    const auto code = static_cast<DWORD>(end.signal);
    return fmt::format("was ended by the exception 0x{:X}{}", code,
                       code == STATUS_ACCESS_VIOLATION ? " (access violation)"
                       : code == STATUS_STACK_OVERFLOW ? " (stack overflow)"
                       : code == STATUS_DLL_NOT_FOUND  ? " (a DLL that it needs is missing)"
                                                       : "");
}

struct ChildProcess::Parts {
    Handle job = make_job();
    std::array<Handle, 3> their_ends;
    std::array<Pipe, 3> pipes{
        {{true, their_ends[input]}, {false, their_ends[output]}, {false, their_ends[errors]}}};
    Handle process;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command, Streams streams,
                           const std::string& folder)
    : parts_(std::make_unique<Parts>()) {
    SetErrorMode(SEM_FAILCRITICALERRORS);  // so the child shows no dialog for a missing DLL
    parts_->process = spawn_in_job(command, parts_->their_ends, streams, folder, parts_->job.get());
    parts_->their_ends = {};
}

ChildProcess::~ChildProcess() {
    TerminateJobObject(parts_->job.get(), 1);
    WaitForSingleObject(parts_->process.get(), 5000);
}

std::optional<ChildProcess::Traffic> ChildProcess::transfer(std::string_view unsent,
                                                            std::chrono::milliseconds wait) {
    auto& pipes = parts_->pipes;
    const auto open_pipes = [&] { return std::ranges::count_if(pipes, &Pipe::is_open); };
    const auto open_before = open_pipes();
    Traffic traffic{.written = pipes[input].start_write(unsent)};
    pipes[output].start_read();
    pipes[errors].start_read();
    std::vector<HANDLE> events;
    for (const Pipe& pipe : pipes) {
        if (pipe.event() != nullptr) events.push_back(pipe.event());
    }
    const bool has_news = traffic.written != 0 || open_pipes() != open_before;
    const auto timeout = static_cast<DWORD>(has_news ? 0 : wait.count());
    if (events.empty()) Sleep(timeout);
    const bool is_ready =
        !events.empty() && WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(),
                                                  FALSE, timeout) != WAIT_TIMEOUT;
    if (!is_ready && !has_news) return std::nullopt;
    pipes[input].finish();
    traffic.errors = pipes[errors].finish();
    traffic.output = pipes[output].finish();
    return traffic;
}

bool ChildProcess::is_open(Stream stream) const {
    return parts_->pipes[stream].is_open();
}

bool ChildProcess::has_unread_input() const {
    return false;  // only the reader of a pipe may peek into it
}

bool ChildProcess::is_computing() const {
    return false;
}

std::chrono::duration<double> ChildProcess::processor_time() const {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
    QueryInformationJobObject(parts_->job.get(), JobObjectBasicAccountingInformation, &used,
                              sizeof used, nullptr);
    using Ticks = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;
    return Ticks(used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart);
}

void ChildProcess::close_input() {
    parts_->pipes[input].close();
}

std::optional<ProcessEnd> ChildProcess::end() {
    DWORD code = 0;
    if (!end_ && WaitForSingleObject(parts_->process.get(), 0) == WAIT_OBJECT_0 &&
        GetExitCodeProcess(parts_->process.get(), &code) != 0) {
        const bool is_exception = code >> 28 == 0xC;  // the range of NTSTATUS errors
        end_ = is_exception ? ProcessEnd{.signal = static_cast<int>(code)}
                            : ProcessEnd{.status = static_cast<int>(code)};
    }
    return end_;
}

}  // namespace legwork::harness
