#include "engine/formats/diagram/items.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"

namespace legwork::diagram {
namespace {

constexpr std::size_t npos = std::string_view::npos;

struct Element {
    std::size_t begin;  // of its content
    std::size_t end;
};

bool marks_a_diagram(std::string tag) {
    std::ranges::replace_if(
        tag, [](char c) { return c == '"' || c == '\'' || c == '='; }, ' ');
    const std::vector<std::string> parts = words(tag);
    const auto is_its_id = [](const std::string& key, const std::string& value) {
        return key == "id" && value == "diagram";
    };
    return std::ranges::find(parts, "idiagram") != parts.end() ||
           std::ranges::adjacent_find(parts, is_its_id) != parts.end();
}

std::vector<Element> elements_in(std::string_view page) {
    const std::string text = lower_case(page);
    std::vector<Element> elements;
    for (std::size_t at = text.find('<'); at != npos;) {
        const std::size_t end = text.find_first_of("<>", at + 1);
        if (end == npos) break;
        const std::string tag = text.substr(at + 1, end - at - 1);
        at = end;
        if (text[end] == '>' && marks_a_diagram(tag)) {
            at = std::min(text.find("</" + words(tag).front(), end), text.size());
            elements.push_back({end + 1, at});
        } else if (tag.starts_with("!--")) {
            at = text.find("-->", end - 2);
        }
        at = text.find('<', at);
    }
    return elements;
}

/// The applet drops what follows a `<br>`. Several on a line are all that is left of its ends.
std::string without_markup(std::string_view line) {
    const std::string lower = lower_case(line);
    if (lower.find("<br") == lower.rfind("<br")) line = line.substr(0, lower.find("<br"));
    std::string text;
    bool is_in_tag = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view rest = line.substr(at);
        is_in_tag |= rest.size() > 1 && rest[0] == '<' && (is_letter(rest[1]) || rest[1] == '/');
        const bool is_space = rest.starts_with("&nbsp;");
        text += is_in_tag || is_space ? ' ' : rest[0];
        is_in_tag &= rest[0] != '>';
        if (is_space) at += 5;
    }
    return text;
}

bool is_rule_line(const Item& item) {
    return item.is_parameter() || item.is_piece();
}

/// Text from a rendered page has spaces for line ends. A piece's name may have spaces too, and so
/// may a list of squares or a parameter's value.
void add_items(const std::string& line, const SourceLocation& where, std::vector<Item>& items) {
    const std::vector<std::string> parts = words(line);
    const auto begins_item = [](const std::string& part) { return is_rule_line({part}); };
    if (std::ranges::count_if(parts, begins_item) <= 1) {
        if (!parts.empty()) items.push_back({std::string(trimmed(line)), where});
        return;
    }
    const std::size_t first = items.size();
    std::string loose;  // the words since the last item
    for (const std::string& part : parts) {
        const bool follows_item = items.size() > first;
        if (Item{part}.is_piece()) {
            items.push_back({std::exchange(loose, "") + part, where});
        } else if (begins_item(part)) {
            if (follows_item && !loose.empty()) items.back().text += " " + loose;
            loose.clear();
            items.push_back({part, where});
        } else if (follows_item && loose.empty() && items.back().text.ends_with(',') &&
                   std::ranges::any_of(part, is_digit)) {
            items.back().text += part;
        } else if (part.find(':') != npos) {
            items.push_back({part, where});  // no part of a name, but perhaps a mistyped piece
            loose.clear();
        } else {
            loose += part + " ";
        }
    }
}

}  // namespace

bool has_diagram_element(std::string_view text) {
    return !elements_in(text).empty();
}

std::vector<std::vector<Item>> definitions_in(std::string_view text, const std::string& file) {
    std::vector<Element> elements = elements_in(text);
    if (elements.empty()) elements.push_back({0, text.size()});
    std::vector<std::vector<Item>> definitions;
    int number = 1;
    std::size_t counted = 0;
    for (const auto [begin, end] : elements) {
        number += static_cast<int>(std::ranges::count(text.substr(counted, begin - counted), '\n'));
        counted = begin;
        std::vector<Item>& items = definitions.emplace_back();
        int line_number = number;
        for (const std::string& line :
             split(with_plain_spaces(text.substr(begin, end - begin)), '\n'))
            add_items(without_markup(line), {file, line_number++, 1}, items);
        // The applet draws itself in an element of that id, which a saved page may hold empty.
        if (std::ranges::none_of(items, is_rule_line)) definitions.pop_back();
    }
    return definitions;
}

}  // namespace legwork::diagram
