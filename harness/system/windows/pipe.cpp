#include "harness/system/windows/pipe.hpp"

#include <atomic>

#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

constexpr DWORD pipe_bytes = 1 << 16;

}  // namespace

Pipe::Pipe(bool we_write, Handle& theirs)
    : event_(owned(CreateEventW(nullptr, TRUE, FALSE, nullptr))) {
    static std::atomic<unsigned> serial;
    const std::string name = R"(\\.\pipe\legwork-)" + std::to_string(GetCurrentProcessId()) + "-" +
                             std::to_string(GetTickCount64()) + "-" + std::to_string(serial++);
    const DWORD direction = we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    pipe_ = owned(CreateNamedPipeA(
        name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_bytes, pipe_bytes, 0, nullptr));
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    // Engines peek at their input, and their C libraries ask what kind of file it is.
    const DWORD access =
        we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    if (pipe_)
        theirs = owned(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    if (!event_ || !theirs) throw InputError("cannot open a pipe to the engine: " + error_text());
    transfer_.hEvent = event_.get();
}

void Pipe::close() {
    if (is_busy_) {
        // The system may use the buffer until the cancelling is through.
        DWORD size = 0;
        CancelIoEx(pipe_.get(), &transfer_);
        GetOverlappedResult(pipe_.get(), &transfer_, &size, TRUE);
    }
    is_busy_ = false;
    pipe_.reset();
}

void Pipe::note_start(BOOL is_done) {
    is_busy_ = is_done != 0 || GetLastError() == ERROR_IO_PENDING;
    if (!is_busy_) close();
}

void Pipe::start_read() {
    if (is_busy_ || !is_open()) return;
    buffer_.resize(pipe_bytes);
    note_start(ReadFile(pipe_.get(), buffer_.data(), pipe_bytes, nullptr, &transfer_));
}

std::size_t Pipe::start_write(std::string_view bytes) {
    if (is_busy_ || !is_open() || bytes.empty()) return 0;
    buffer_ = bytes.substr(0, pipe_bytes);
    note_start(WriteFile(pipe_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr,
                         &transfer_));
    return buffer_.size();
}

std::string Pipe::finish() {
    if (!is_busy_) return "";
    DWORD size = 0;
    const bool is_done = GetOverlappedResult(pipe_.get(), &transfer_, &size, FALSE) != 0;
    if (!is_done && GetLastError() == ERROR_IO_INCOMPLETE) return "";
    is_busy_ = false;
    if (!is_done) close();
    return is_done ? buffer_.substr(0, size) : "";
}

}  // namespace legwork::harness
