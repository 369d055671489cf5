// A position whose fields are named on its own line: `name="a" fen="..." depth=3 nodes=8902`.

#include <algorithm>
#include <set>

#include "analysis/suite/importers/line_text.hpp"
#include "analysis/suite/importers/readers.hpp"
#include "engine/core/text.hpp"

namespace legwork {
namespace {

bool is_key_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

std::string bare_value(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t,;|.") + 1);
    // The bracket that ends a record of source code, unlike the one that ends a FEN's state.
    if (!has_any_of(text, "{(")) text = text.substr(0, text.find_last_not_of(" \t,})") + 1);
    return std::string(unquoted(text));
}

/// A key is a word before `=` or `:`, and its value runs to the next key. The text before the first
/// key is a field without a label.
std::vector<NamedField> fields_of_line(std::string_view line) {
    std::vector<NamedField> fields(1);
    std::size_t value = 0;
    for (std::size_t at = 0; at < line.size();) {
        const bool starts_value = trimmed(line.substr(value, at - value)).empty();
        if (starts_value && (line[at] == '"' || line[at] == '\'')) {
            at = std::min(line.find(line[at], at + 1), line.size()) + 1;
            continue;
        }
        const std::size_t end =
            std::find_if_not(line.begin() + at, line.end(), is_key_character) - line.begin();
        const std::size_t mark = std::min(line.find_first_not_of(' ', end), line.size());
        const std::string_view rest = line.substr(mark);
        if (is_letter(line[at]) && rest.find_first_of("=:") == 0 && !rest.starts_with("://")) {
            fields.back().value = bare_value(line.substr(value, at - value));
            fields.push_back({role_of(line.substr(at, end - at))});
            value = at = mark + 1;
        } else {
            at = std::max(end, at + 1);
        }
    }
    fields.back().value = bare_value(line.substr(value));
    return fields;
}

/// Returns whether counts in another notation follow the FEN.
bool runs_past_fen(const std::string& value) {
    const std::string fen = value.substr(0, value.find('{'));
    return has_any_of(fen, ",|") || std::ranges::any_of(words(fen), [](const std::string& word) {
               return is_count_word(word) || role_of(word).kind == FieldRole::Kind::depth ||
                      (word.starts_with('D') && depth_of_label(word));
           });
}

}  // namespace

bool read_key_values(std::string_view line, CaseCollector& collector) {
    if (!has_any_of(line, "=:")) return false;
    std::vector<NamedField> fields = fields_of_line(without_comment(line));
    if (find_board(fields.front().value) != 0) fields.erase(fields.begin());

    // Otherwise some of the line is in another notation, such as EPD's.
    std::set<std::string> labels;
    bool has_position = false;
    bool has_depth = false;
    bool has_count = false;
    for (const auto& [role, value, items] : fields) {
        const bool is_position = find_board(value) == 0;
        const bool is_number = role.is_count() || role.kind == FieldRole::Kind::depth;
        if (!labels.insert(role.label).second || has_part(value, ";") ||
            (is_position && runs_past_fen(value)) ||
            (is_number && words(value).size() > 1 && std::ranges::any_of(value, is_letter))) {
            return false;
        }
        has_position |= is_position;
        has_count |= role.is_count();
        has_depth |= (is_number && role.kind != FieldRole::Kind::nodes) || value.starts_with('[');
    }
    if (!has_position || !has_depth || !has_count) return false;
    read_named_fields(fields, collector);
    return true;
}

}  // namespace legwork
