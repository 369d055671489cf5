#include "reports/text/escape.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>

namespace legwork::reports {
namespace {

struct CodePoint {
    char32_t value;
    std::size_t bytes;
};

/// Nothing for a stray or cut-off sequence, an overlong form or a surrogate.
std::optional<CodePoint> first_code_point(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return CodePoint{lead, 1};
    const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || text.size() < bytes) return std::nullopt;
    char32_t value = lead & (0x7FU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        if ((next & 0xC0) != 0x80) return std::nullopt;
        value = value << 6 | (next & 0x3F);
    }
    constexpr std::array<char32_t, 5> lowest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < lowest.at(bytes) || value > 0x10FFFF || surrogate) return std::nullopt;
    return CodePoint{value, bytes};
}

struct CodeRange {
    char32_t first;
    char32_t last;
};

bool in_ranges(char32_t value, std::initializer_list<CodeRange> ranges) {
    return std::ranges::any_of(
        ranges, [&](CodeRange range) { return value >= range.first && value <= range.last; });
}

/// Controls, line separators, direction marks, and the two code points that XML forbids.
bool is_unprintable(char32_t value) {
    if (value < 0xA0) return value < 0x20 || value >= 0x7F;
    return in_ranges(value,
                     {{0x200E, 0x200F}, {0x2028, 0x202E}, {0x2066, 0x2069}, {0xFFFE, 0xFFFF}});
}

std::size_t columns_of(char32_t value) {
    if (value < 0x300) return 1;
    if (in_ranges(value, {{0x300, 0x36F}, {0x200B, 0x200D}, {0xFE00, 0xFE0F}})) return 0;
    const bool wide = in_ranges(value, {{0x1100, 0x115F},
                                        {0x2E80, 0xA4CF},
                                        {0xAC00, 0xD7A3},
                                        {0xF900, 0xFAFF},
                                        {0xFF00, 0xFF60},
                                        {0x1F300, 0x1FAFF},
                                        {0x20000, 0x3FFFD}});
    return wide ? 2 : 1;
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
    return escape_where(bytes, [](char32_t c) { return c != '\n' && is_unprintable(c); });
}

std::string valid_utf8(std::string_view bytes) {
    return escape_where(bytes, [](char32_t /*value*/) { return false; });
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
        width += columns_of(point.value);
        text.remove_prefix(point.bytes);
    }
    return width;
}

}  // namespace legwork::reports
