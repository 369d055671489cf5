#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/common/readers.hpp"
#include "engine/formats/diagram/game.hpp"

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
    const std::string spaced = " " + joined(words(tag), " ") + " ";
    return spaced.find(" idiagram ") != npos || spaced.find(" id diagram ") != npos;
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

/// Returns the line without tags. The applet drops what follows a `<br>`, but several on one line
/// mean that pasting has lost the line ends, so then nothing is dropped.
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

/// Adds the items of a line. Text copied from a browser has spaces for line ends. A piece's name
/// may have spaces too, and so may a list of squares or a parameter's value.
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

/// Returns the items of each element that holds a Diagram or, if there is none, of the whole text.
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
        // The applet draws the board in an element with the same id, which holds no definition.
        if (std::ranges::none_of(items, is_rule_line)) definitions.pop_back();
    }
    return definitions;
}

/// The JavaScript functions that the applet calls, but for `Shade`, which only colours squares.
constexpr std::array rule_functions{"WeirdPromotion", "CustomPromotion", "BadZone", "Setup"};

/// Returns whether the name at `at` stands in `function NAME(` or in `NAME =`.
bool is_defined_at(std::string_view page, std::size_t at, std::string_view name) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto is_in_a_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    std::string_view before = page.substr(0, at);
    std::string_view after = page.substr(at + name.size());
    if (!before.empty() && is_in_a_name(before.back())) return false;
    before = before.substr(0, before.find_last_not_of(blanks) + 1);
    after.remove_prefix(std::min(after.find_first_not_of(blanks), after.size()));
    return (before.ends_with("function") && after.starts_with('(')) ||
           (after.starts_with('=') && !after.starts_with("=="));
}

/// Returns a refusal for each function by which the page changes the rules. legwork runs no script,
/// so it would count another game.
std::vector<Diagnostic> script_refusals(std::string_view page, const std::string& file) {
    const std::string text = with_plain_spaces(page);
    std::vector<Diagnostic> refusals;
    for (const std::string_view name : rule_functions) {
        std::size_t at = text.find(name);
        while (at != std::string::npos && !is_defined_at(text, at, name))
            at = text.find(name, at + 1);
        if (at == std::string::npos) continue;
        const auto line = 1 + std::ranges::count(text.substr(0, at), '\n');
        refusals.push_back(
            {{file, static_cast<int>(line), 1},
             "the page's script " + in_quotes(name) +
                 " changes the rules, and legwork runs no script; save the Diagram "
                 "without it, and write its rule in a variant that extends that one"});
    }
    return refusals;
}

/// Returns whether the item is a piece line with squares. This is stricter than the applet, so that
/// counts and source code with many colons are not taken for a Diagram.
bool places_a_piece(const Item& item) {
    const std::vector<std::string> fields = split(item.text, ':');
    if (!item.is_piece() || item.text.find_first_of("\"{;#") != std::string::npos) return false;
    const std::string_view squares = trimmed(fields.at(4));
    const auto is_in_list = [](char c) {
        return is_lower(c) || is_digit(c) || c == ',' || c == '-' || c == ' ';
    };
    return squares.size() >= 2 && is_lower(squares[0]) && is_digit(squares[1]) &&
           is_digit(squares.back()) && std::ranges::all_of(squares, is_in_list);
}

std::string stem_of(const std::string& path) {
    const std::string file = path.substr(path.find_last_of("/\\") + 1);
    const std::string stem = joined(words(file.substr(0, file.rfind('.'))), "-");
    return stem.empty() ? "diagram" : stem;
}

}  // namespace
}  // namespace legwork::diagram

namespace legwork {

bool looks_like_diagram_file(std::string_view text) {
    if (!diagram::elements_in(text).empty()) return true;
    return std::ranges::any_of(diagram::definitions_in(text, ""), [](const auto& items) {
        return std::ranges::any_of(items, diagram::places_a_piece);
    });
}

std::vector<Definition> read_diagram_file(std::string_view text, const std::string& file) {
    const std::vector<Diagnostic> of_scripts = diagram::script_refusals(text, file);
    std::vector<Definition> games;
    for (const std::vector<diagram::Item>& items : diagram::definitions_in(text, file)) {
        const std::string suffix = games.empty() ? "" : "-" + std::to_string(games.size() + 1);
        Definition& definition =
            games.emplace_back(translate_game(diagram::stem_of(file) + suffix, items.front().where,
                                              [&] { return diagram::parse_game(items); }));
        definition.refusals.insert(definition.refusals.end(), of_scripts.begin(), of_scripts.end());
    }
    return games;
}

}  // namespace legwork
