#pragma once

#include <string>

#include "harness/io/limits.hpp"

namespace legwork::harness {

/// A file or pipe as it is. Throws InputError if it cannot be read, or is above the size limit.
[[nodiscard]] std::string read_bytes(const std::string& path, std::size_t limit = max_file_bytes);

/// Text as editors save it (byte order mark, UTF-16, CRLF, CR), as UTF-8 with LF line ends. Lines
/// keep their numbers. Throws InputError, naming `path`, for what is not text.
[[nodiscard]] std::string decode_text(std::string bytes, const std::string& path);

/// The two together. Every input file is read by this.
[[nodiscard]] std::string read_text_file(const std::string& path);

}  // namespace legwork::harness
