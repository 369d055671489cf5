#include "reports/text/markdown_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reports/text/escape.hpp"

namespace legwork::reports {
namespace {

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
