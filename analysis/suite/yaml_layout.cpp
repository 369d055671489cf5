#include "analysis/suite/yaml_layout.hpp"

#include <algorithm>

namespace legwork {
namespace {

bool is_among(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

bool is_yaml_space(char c) {
    return is_among(c, " \t\n");
}

}  // namespace

YamlLayout::YamlLayout(std::string text) : text_(std::move(text)), line_starts_{0} {
    for (std::size_t end = line_end(0); end < text_.size(); end = line_end(end + 1))
        line_starts_.push_back(end + 1);
}

std::size_t YamlLayout::offset(const SourceLocation& where) const {
    return line_starts_.at(where.line - 1) + where.column - 1;
}

std::size_t YamlLayout::column(std::size_t place) const {
    return place - *std::prev(std::ranges::upper_bound(line_starts_, place));
}

bool YamlLayout::is_flow(std::size_t start) const {
    return is_among(at(start), "[{");
}

bool YamlLayout::starts_comment(std::size_t place) const {
    return at(place) == '#' && (place == 0 || is_yaml_space(at(place - 1)));
}

std::size_t YamlLayout::line_end(std::size_t place) const {
    return std::min(text_.size(), text_.find('\n', place));
}

std::size_t YamlLayout::content_from(std::size_t place) const {
    while (place < text_.size()) {
        if (starts_comment(place)) {
            place = line_end(place);
        } else if (is_among(at(place), "&!")) {
            while (!is_yaml_space(at(place))) ++place;
        } else if (is_yaml_space(at(place))) {
            ++place;
        } else {
            break;
        }
    }
    return place;
}

std::size_t YamlLayout::after_key(std::size_t key) const {
    return text_.find(':', is_among(at(key), "\"'") ? quoted_end(key) : key) + 1;
}

std::size_t YamlLayout::quoted_end(std::size_t start) const {
    const char quote = at(start);
    for (std::size_t place = start + 1; place < text_.size(); ++place) {
        const bool escapes =
            quote == '"' ? at(place) == '\\' : at(place) == quote && at(place + 1) == quote;
        if (escapes) {
            ++place;
        } else if (at(place) == quote) {
            return place + 1;
        }
    }
    return text_.size();
}

YamlLayout::FlowEnds YamlLayout::flow_ends(std::size_t start) const {
    std::size_t content = start + 1;
    int depth = 1;
    for (std::size_t place = content; place < text_.size();) {
        const char c = at(place);
        if (starts_comment(place)) {
            place = line_end(place);
        } else if (is_yaml_space(c)) {
            ++place;
        } else if (is_among(c, "\"'") && is_among(at(content - 1), "[{,:")) {
            content = place = quoted_end(place);
        } else {
            depth += is_among(c, "[{") ? 1 : is_among(c, "]}") ? -1 : 0;
            if (depth == 0) return {content, place + 1};
            content = ++place;
        }
    }
    return {content, text_.size()};
}

std::size_t YamlLayout::flow_content_end(std::size_t start) const {
    return flow_ends(start).content;
}

std::size_t YamlLayout::inline_end(std::size_t start, bool in_flow) const {
    if (is_flow(start)) return flow_ends(start).bracket;
    if (is_among(at(start), "\"'")) return quoted_end(start);
    std::size_t end = start;
    while (!is_among(at(end), in_flow ? ",]}\n" : "\n") && !starts_comment(end)) ++end;
    while (end > start && is_yaml_space(at(end - 1))) --end;
    return end;
}

/// Returns the end of the last line that belongs. Blank lines and comments before it are included.
template <class Belongs>
std::size_t YamlLayout::end_of_lines(std::size_t start, Belongs belongs) const {
    std::size_t end = line_end(start);
    for (std::size_t line = end + 1; line < text_.size(); line = line_end(line) + 1) {
        const std::size_t first = text_.find_first_not_of(" \t", line);
        if (at(first) == '\n') continue;
        const std::string_view content = std::string_view(text_).substr(first);
        if (!content.starts_with("...") && !content.starts_with("---") &&
            belongs(first - line, content)) {
            end = line_end(line);
        } else if (at(first) != '#') {
            break;
        }
    }
    return end;
}

std::size_t YamlLayout::block_end(std::size_t start) const {
    const std::size_t own = column(start);
    const bool is_list = at(start) == '-' && is_yaml_space(at(start + 1));
    return end_of_lines(start, [&](std::size_t indent, std::string_view content) {
        return indent > own || (indent == own && (!is_list || content.starts_with('-')));
    });
}

std::size_t YamlLayout::indented_end(std::size_t key) const {
    const std::size_t own = column(key);
    return end_of_lines(key, [&](std::size_t indent, std::string_view content) {
        return !content.starts_with('#') &&
               (indent > own || (indent == own && content.starts_with("- ")));
    });
}

std::vector<std::string_view> YamlLayout::items(std::size_t start) const {
    const std::size_t own = column(start);
    std::vector<std::string_view> found;
    while (at(start) == '-' && is_yaml_space(at(start + 1)) && column(start) == own) {
        const std::size_t end =
            end_of_lines(start, [&](std::size_t indent, std::string_view) { return indent > own; });
        found.push_back(std::string_view(text_).substr(start, end - start));
        start = content_from(end);
    }
    return found;
}

bool YamlLayout::has_comment(std::size_t start, std::size_t end) const {
    if (is_among(at(start), "\"'")) return false;
    for (std::size_t place = start; place < end; ++place) {
        if (starts_comment(place)) return true;
    }
    return false;
}

}  // namespace legwork
