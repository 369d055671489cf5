#include "variants/text_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include <utf8.h>

#include "legwork/input_error.hpp"

namespace legwork {
namespace {

/// Returns the text after any byte order mark, as UTF-8. Only a mark makes a file UTF-16.
std::string as_utf8(std::string bytes, const std::string& path) {
    if (bytes.starts_with("\uFEFF")) return bytes.substr(3);
    if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return bytes;
    if (bytes.size() % 2 != 0)
        throw InputError({path}, "the file ends in the middle of a UTF-16 character");
    const std::size_t high = bytes[0] == '\xFE' ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 2; at < bytes.size(); at += 2)
        units += static_cast<char16_t>(bytes[at + high] << 8 | (bytes[at + 1 - high] & 0xFF));
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        throw InputError({path}, "the file is not valid UTF-16; save it as UTF-8");
    }
}

std::string with_plain_line_ends(std::string text) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        // A program in C may write out the zero that ends each of its strings.
        const char next = text[i + 1];
        if (text[i] == '\0' && i > 0 && text[i - 1] != '\0' &&
            (next == '\r' || next == '\n' || i + 1 == text.size())) {
            continue;
        }
        if (text[i] != '\r') {
            text[kept++] = text[i];
        } else if (next != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
    return text;
}

}  // namespace

std::string read_bytes(const std::string& path, std::size_t limit) {
    const auto failure = [&] {
        return InputError({path}, std::string("cannot read the file: ") + std::strerror(errno));
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                               std::fclose);
    if (!file) throw failure();
    std::string bytes;
    std::array<char, 1 << 16> block;
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + size > limit) {
            throw InputError({path}, "the file is larger than the limit of " +
                                         std::to_string(limit >> 20) + " MiB; split it");
        }
        bytes.append(block.data(), size);
    }
    if (std::ferror(file.get()) != 0) throw failure();
    return bytes;
}

std::string decode_text(std::string bytes, const std::string& path) {
    std::string text = with_plain_line_ends(as_utf8(std::move(bytes), path));
    const std::size_t zero = text.find('\0');
    if (zero == std::string::npos) return text;
    const auto line = 1 + std::ranges::count(text.substr(0, zero), '\n');
    throw InputError({path, static_cast<int>(line)},
                     "a zero byte: this is neither UTF-8, nor UTF-16 with its byte order mark; "
                     "save it as UTF-8");
}

std::string read_text_file(const std::string& path) {
    return decode_text(read_bytes(path), path);
}

}  // namespace legwork
