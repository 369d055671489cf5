#pragma once

#define NOMINMAX 1
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

#include "variants/text_file.hpp"

namespace legwork::harness {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Takes ownership of a handle. Both of the values by which Windows reports failure become null.
[[nodiscard]] inline Handle owned(HANDLE handle) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

[[nodiscard]] inline std::wstring wide(const std::string& text) {
    return file_path(text).wstring();
}

[[nodiscard]] inline std::string error_text(DWORD error = GetLastError()) {
    return std::system_category().message(static_cast<int>(error));
}

inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Returns the file's path, with links and short names resolved, or "" if it has no path.
[[nodiscard]] inline std::wstring final_name(const Handle& file) {
    std::wstring name(GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0), L'\0');
    name.resize(
        GetFinalPathNameByHandleW(file.get(), name.data(), static_cast<DWORD>(name.size()), 0));
    return name;
}

}  // namespace legwork::harness
