#include "harness/engines/dialogue/dialogue.hpp"

#include "engine/core/text.hpp"
#include "legwork/input_error.hpp"

namespace legwork::harness {
namespace {

std::string field_value(std::string_view name, const TemplateFields& fields) {
    if (name == "fen") return fields.fen;
    if (name == "moves") return joined(fields.moves, " ");
    if (name == "depth") return std::to_string(fields.depth);
    throw InputError("a command has no field " + in_quotes(name) +
                     "; expected {fen}, {moves} or {depth}");
}

/// Returns the line's words after the label, or none if the line does not start with the label.
std::vector<std::string> words_after(const std::optional<std::string>& label,
                                     std::string_view line) {
    line = trimmed(line);
    if (!label || !line.starts_with(*label)) return {};
    return words(line.substr(label->size()));
}

bool looks_like_key(const std::string& word) {
    return word.find_first_not_of("-0123456789abcdefABCDEFx") == std::string::npos;
}

}  // namespace

std::string fill_template(std::string_view text, const TemplateFields& fields) {
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char opening = text[at];
        if (opening != '{' && opening != '[') {
            filled += opening;
            continue;
        }
        const std::size_t end = text.find(opening == '{' ? '}' : ']', at);
        if (end == std::string_view::npos) {
            throw InputError(std::string("the '") + opening + "' in " + in_quotes(text) +
                             " is not closed");
        }
        const std::string_view inside = text.substr(at + 1, end - at - 1);
        if (opening == '{') {
            filled += field_value(inside, fields);
        } else if (const std::string part = fill_template(inside, fields); !fields.moves.empty()) {
            filled += part;
        }
        at = end;
    }
    return filled;
}

std::vector<std::string> fill_lines(std::string_view text, const TemplateFields& fields) {
    std::vector<std::string> lines = split(text, '\n');
    for (std::string& line : lines) line = fill_template(line, fields);
    return lines;
}

bool has_field(std::string_view text, std::string_view name) {
    return text.find('{' + std::string(name) + '}') != std::string_view::npos;
}

ShownState read_shown_state(const ShowCommand& command, const std::vector<std::string>& lines) {
    ShownState state;
    for (const std::string& line : lines) {
        const std::vector<std::string> fen = words_after(command.fen_label, line);
        if (state.fen.empty() && fen.size() > 1 && fen.front().find('/') != std::string::npos)
            state.fen = joined(fen, " ");
        const std::vector<std::string> key = words_after(command.key_label, line);
        if (state.key.empty() && key.size() == 1 && looks_like_key(key.front()))
            state.key = key.front();
    }
    return state;
}

}  // namespace legwork::harness
