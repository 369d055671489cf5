#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "variants/limits.hpp"

namespace legwork {

/// Returns the path that a text names. Use this for every path: legwork's text is UTF-8, but on
/// Windows GCC 12 reads a plain string as Latin-1 (its bug 95048).
[[nodiscard]] inline std::filesystem::path file_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

/// Returns the bytes of a file or pipe. Throws InputError if it cannot be read, or is too large.
[[nodiscard]] std::string read_bytes(const std::string& path, std::size_t limit = max_file_bytes);

/// Returns the text as UTF-8 with LF line ends, and the same line numbers. The bytes are UTF-8, or
/// UTF-16 with a byte order mark. Throws InputError, naming `path`, if they are not text.
[[nodiscard]] std::string decode_text(std::string bytes, const std::string& path);

/// Reads and decodes a file.
[[nodiscard]] std::string read_text_file(const std::string& path);

}  // namespace legwork
