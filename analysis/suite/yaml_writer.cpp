#include "analysis/suite/yaml_writer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "legwork/count.hpp"
#include "reports/text/escape.hpp"

namespace legwork::inline analysis {
namespace {

constexpr std::size_t yaml_line_width = 100;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> candidates) {
    return std::ranges::find(candidates, word) != candidates.end();
}

std::string double_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : reports::valid_utf8(text)) {
        if (c == '"' || c == '\\') quoted += '\\';
        const auto byte = static_cast<unsigned char>(c);
        quoted += byte < ' ' || byte == 0x7F ? fmt::format("\\u{:04x}", byte) : std::string(1, c);
    }
    return quoted + '"';
}

/// Whether every YAML reader, old ones included, takes the bare text for that same text.
bool is_plain_text(const std::string& text, bool in_flow) {
    if (text.empty() || text != trimmed(text) || text != reports::printable(text)) return false;
    if (!is_letter(text.front()) && !is_digit(text.front())) return false;
    if (text.find_first_of(in_flow ? ":#,[]{}?" : ":#") != std::string::npos) return false;
    const bool like_number = text.find_first_not_of("0123456789_.,+-eEx") == std::string::npos;
    return !(like_number && is_digit(text.front())) &&
           !is_one_of(lower_case(text), {"null", "true", "false", "yes", "no", "on", "off"});
}

/// A Setting does not know numbers and flags from text, but these keys always hold text.
bool is_number_or_flag(const Setting& value) {
    if (is_one_of(value.key, {"name", "source", "variant", "extends"})) return false;
    const std::optional<int> small = parse_int(value.text);
    const std::optional<Count> large = parse_count(value.text);
    return (small && std::to_string(*small) == value.text) ||
           (large && legwork::to_string(*large) == value.text) ||
           is_one_of(value.text, {"true", "false"});
}

std::string yaml_scalar(const Setting& value, bool in_flow, Quoting quoting) {
    const bool plain = quoting == Quoting::where_needed && is_plain_text(value.text, in_flow);
    return plain || is_number_or_flag(value) ? value.text : double_quoted(value.text);
}

std::string yaml_key(const std::string& key, Quoting quoting) {
    return quoting == Quoting::json ? double_quoted(key)
                                    : yaml_scalar(Setting::of(key), true, quoting);
}

/// The value as it follows `key: ` on the same line, if it reads well there.
std::optional<std::string> on_one_line(const Setting& value, std::size_t column) {
    if (value.kind == Setting::Kind::text) return yaml_scalar(value, false, Quoting::where_needed);
    const auto has_children = [](const Setting& child) { return !child.children.empty(); };
    if (std::ranges::any_of(value.children, has_children)) return std::nullopt;
    std::string flow = yaml_flow(value);
    const bool is_series = value.children.empty() || value.kind == Setting::Kind::list ||
                           parse_int(value.children.front().key);
    if (!is_series && column + flow.size() > yaml_line_width) return std::nullopt;
    return flow;
}

}  // namespace

std::string yaml_flow(const Setting& value, Quoting quoting) {
    if (value.kind == Setting::Kind::null) return "null";
    if (value.kind == Setting::Kind::text) return yaml_scalar(value, true, quoting);
    const bool is_map = value.kind == Setting::Kind::map;
    std::vector<std::string> parts;
    parts.reserve(value.children.size());
    for (const Setting& child : value.children) {
        parts.push_back((is_map ? yaml_key(child.key, quoting) + ": " : "") +
                        yaml_flow(child, quoting));
    }
    return (is_map ? '{' : '[') + joined(parts, ", ") + (is_map ? '}' : ']');
}

std::string yaml_block(const Setting& collection, std::size_t indent) {
    const bool is_map = collection.kind == Setting::Kind::map;
    std::string text;
    for (const Setting& child : collection.children) {
        const std::string lead = std::string(indent, ' ') +
                                 (is_map ? yaml_key(child.key, Quoting::where_needed) + ':' : "-");
        if (!is_map && !child.children.empty()) {
            text += lead + yaml_block(child, indent + 2).substr(lead.size());
        } else if (const auto line = on_one_line(child, lead.size() + 1)) {
            text += lead + ' ' + *line + '\n';
        } else {
            text += lead + '\n' + yaml_block(child, indent + 2);
        }
    }
    return text;
}

}  // namespace legwork::inline analysis
