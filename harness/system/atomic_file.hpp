#pragma once

#include <string>
#include <string_view>

namespace legwork::harness {

/// Throws InputError if `write_atomically` could not write there. Leaves nothing behind.
void check_writable(const std::string& path);

/// Whether `write_atomically` would replace a file that is not empty.
[[nodiscard]] bool would_replace_content(const std::string& path);

/// Replaces the file with `text`, or throws InputError and leaves it as it was. An existing file
/// keeps its permissions, except on Windows, and a symbolic link is followed. A device or pipe is
/// simply written to. The temporary files that killed processes left in the folder are removed.
void write_atomically(const std::string& path, std::string_view text);

}  // namespace legwork::harness
