#include "reports/text/escape.hpp"

#include <algorithm>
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

/// Returns more backticks than any run of them in the text, and at least `fewest`.
std::string fence_for(std::string_view text, std::size_t fewest) {
    std::size_t run = 0;
    for (const char c : text) {
        run = c == '`' ? run + 1 : 0;
        fewest = std::max(fewest, run + 1);
    }
    std::string fence(fewest, '`');
    return fence;
}

/// `body` is the first character that could not belong to the number of a list item.
bool is_markup(std::string_view text, std::size_t at, std::size_t body) {
    const char c = text[at];
    if (std::string_view("\\`*_[]|~#$@").find(c) != std::string_view::npos) return true;
    if (at == body && std::string_view("-+=.)").find(c) != std::string_view::npos) {
        return at + 1 == text.size() || text[at + 1] == ' ' || text[at + 1] == c;
    }
    // GitHub turns bare addresses into links.
    return text.substr(at).starts_with("://") || (c == '.' && text.substr(0, at).ends_with("www"));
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

std::string markdown_text(std::string_view bytes) {
    std::string text = printable(bytes);
    text.erase(0, text.find_first_not_of(' '));  // an indent would start a code block
    const std::size_t body = text.find_first_not_of("0123456789");
    std::string markdown;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '<' || c == '>' || c == '&') {
            markdown += html_text({&c, 1});
            continue;
        }
        if (is_markup(text, at, body)) markdown += '\\';
        markdown += c;
    }
    return markdown;
}

std::string markdown_code(std::string_view bytes) {
    const std::string text = printable(bytes);
    const std::string fence = fence_for(text, 1);
    const char* padding = fence.size() > 1 || text.empty() ? " " : "";
    return fmt::format("{0}{1}{2}{1}{0}", fence, padding, text);
}

std::string markdown_block(std::string_view bytes, std::string_view language) {
    const std::string text = printable_lines(bytes);
    return fmt::format("{0}{1}\n{2}{3}{0}\n\n", fence_for(text, 3), language, text,
                       text.ends_with('\n') ? "" : "\n");
}

}  // namespace legwork::reports
