#include "reports/text/escape.hpp"

#include <array>
#include <cstdint>
#include <optional>

#include <fmt/format.h>
#include <utf8proc.h>

namespace legwork::reports {
namespace {

struct CodePoint {
    utf8proc_int32_t value;
    std::size_t bytes;
};

/// Returns nothing for a stray or cut-off sequence, an overlong form or a surrogate.
std::optional<CodePoint> first_code_point(std::string_view text) {
    utf8proc_int32_t value = 0;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const utf8proc_ssize_t length = utf8proc_iterate(bytes, std::ssize(text), &value);
    if (length <= 0) return std::nullopt;
    return CodePoint{value, static_cast<std::size_t>(length)};
}

/// Controls, line separators, direction marks, and the two code points that XML forbids.
bool is_unprintable(utf8proc_int32_t value) {
    const utf8proc_category_t category = utf8proc_category(value);
    const bool sets_direction = value == 0x200E || value == 0x200F ||
                                (value >= 0x202A && value <= 0x202E) ||
                                (value >= 0x2066 && value <= 0x2069);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || sets_direction || value == 0xFFFE || value == 0xFFFF;
}

template <class Predicate>
std::string escape_where(std::string_view bytes, Predicate must_escape) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::optional<CodePoint> point = first_code_point(bytes);
        if (point && !must_escape(point->value)) {
            text += bytes.substr(0, point->bytes);
        } else if (point && point->bytes > 1) {
            text += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(point->value));
        } else {
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes.front()));
        }
        bytes.remove_prefix(point ? point->bytes : 1);
    }
    return text;
}

}  // namespace

std::string printable(std::string_view bytes) {
    return escape_where(bytes, is_unprintable);
}

std::string printable_lines(std::string_view bytes) {
    return escape_where(bytes, [](utf8proc_int32_t c) { return c != '\n' && is_unprintable(c); });
}

std::string valid_utf8(std::string_view bytes) {
    return escape_where(bytes, [](utf8proc_int32_t /*value*/) { return false; });
}

std::string html_text(std::string_view bytes) {
    std::string html;
    for (const char c : printable_lines(bytes)) {
        const std::size_t special = std::string_view("&<>\"'").find(c);
        constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
        if (special == std::string_view::npos) {
            html += c;
        } else {
            html += entities.at(special);
        }
    }
    return html;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const CodePoint point = first_code_point(text).value_or(CodePoint{'?', 1});
        width += utf8proc_charwidth(point.value);
        text.remove_prefix(point.bytes);
    }
    return width;
}

}  // namespace legwork::reports
