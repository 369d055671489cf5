#include "analysis/suite/suite_writer.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "analysis/suite/importers/line_text.hpp"
#include "engine/compile/idle_keys.hpp"
#include "engine/core/text.hpp"
#include "engine/perft/statistics.hpp"
#include "legwork/count.hpp"
#include "reports/text/escape.hpp"
#include "variants/text_file.hpp"

namespace legwork {
namespace {

/// Unlike Setting::set, this does not search for the key, which matters with thousands of keys.
void append_member(Setting& map, const std::string& key, Setting value) {
    map.children.push_back(std::move(value));
    map.children.back().key = key;
}

Setting moves_tree(const ExpectedMoves& expected) {
    Setting list = Setting::list({});
    for (const std::string& move : expected.moves) list.children.push_back(Setting::of(move));
    return list;
}

Setting divide_tree(const std::vector<ExpectedDivide>& divides) {
    Setting tree = Setting::map();
    for (const ExpectedDivide& divide : divides) {
        Setting by_move = Setting::map();
        // A move that is counted once for each path gets one key, with the sum.
        std::map<std::string, Count> sums;
        for (const auto& [move, nodes] : divide.moves) sums[move] += nodes;
        for (const auto& [move, nodes] : divide.moves) {
            if (const auto sum = sums.extract(move))
                append_member(by_move, move, Setting::of(to_string(sum.mapped())));
        }
        append_member(tree, std::to_string(divide.depth), std::move(by_move));
    }
    return tree;
}

Setting earlier_counts_tree(const std::vector<EarlierCount>& counts) {
    Setting list = Setting::list({});
    for (const EarlierCount& count : counts) {
        Setting& item = list.children.emplace_back(Setting::map());
        item.set("fen", count.fen.empty() ? "startpos" : count.fen);
        if (!count.after.empty()) item.set("after", joined(count.after, " "));
        item.set("depth", std::to_string(count.depth));
        if (count.times != 1) item.set("times", std::to_string(count.times));
    }
    return list;
}

/// Returns the field's value if there are several cases and all have that value, or else "".
std::string shared_by_all(const std::vector<Case>& cases, std::string Case::*field) {
    const bool shared = cases.size() > 1 && std::ranges::all_of(cases, [&](const Case& test) {
                            return test.*field == cases.front().*field;
                        });
    return shared ? cases.front().*field : "";
}

constexpr std::size_t yaml_line_width = 100;

std::string double_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : reports::valid_utf8(text)) {
        if (c == '"' || c == '\\') quoted += '\\';
        const auto byte = static_cast<unsigned char>(c);
        quoted += byte < ' ' || byte == 0x7F ? fmt::format("\\u{:04x}", byte) : std::string(1, c);
    }
    return quoted + '"';
}

/// Returns whether every YAML reader, old ones included, reads the unquoted text as that text.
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

/// Returns the value as it follows `key: ` on the same line, if it reads well there.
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

Setting case_tree(const Case& test) {
    Setting tree = Setting::map();
    const auto set_text = [&](const char* key, const std::string& text) {
        if (!text.empty()) tree.set(key, text);
    };
    set_text("name", test.name);
    set_text("variant", test.variant);
    set_text(test.is_sfen ? "sfen" : "fen", test.fen);
    if (test.chess960) tree.set("chess960", "true");
    if (test.verbatim) tree.set("verbatim", "true");
    set_text("after", joined(test.after, " "));
    if (test.unreachable) tree.set("unreachable", "true");
    if (!test.preceded_by.empty()) tree.set("preceded_by", earlier_counts_tree(test.preceded_by));
    for (const ExpectedCount& count : test.perft) {
        tree["perft"].set(std::to_string(count.depth), to_string(count.nodes));
    }
    if (!test.divide.empty()) tree.set("divide", divide_tree(test.divide));
    for (const ExpectedStatistics& row : test.statistics) {
        for (const auto& [column, value] : row.columns) {
            tree["statistics"][std::to_string(row.depth)].set(PerftStatistics::column_names[column],
                                                              to_string(value));
        }
    }
    if (test.moves) tree.set("moves", moves_tree(*test.moves));
    if (test.duplicates) tree.set("duplicates", moves_tree(*test.duplicates));
    if (test.benchmark_depth > 0) tree.set("benchmark", std::to_string(test.benchmark_depth));
    set_text("source", test.source);
    return tree;
}

std::string case_yaml(const Case& test) {
    return yaml_block(Setting::list({case_tree(test)}));
}

std::string stored_warning(Diagnostic warning) {
    warning.where.file = file_path(warning.where.file).filename().string();
    return reports::printable("warning: " + to_string(warning));
}

std::string suite_yaml(const Suite& suite) {
    const std::string variant = shared_by_all(suite.cases, &Case::variant);
    const std::string source = shared_by_all(suite.cases, &Case::source);
    Setting head = Setting::map();
    head.set("format", std::to_string(suite_format));
    if (!variant.empty()) head.set("variant", variant);
    if (!source.empty()) head.set("source", source);
    std::string text;
    for (const Diagnostic& warning : suite.warnings) text += "# " + stored_warning(warning) + '\n';
    text += yaml_block(head);

    if (!suite.variants.empty()) text += "variants:\n";
    for (const Definition& definition : suite.variants) {
        Setting entry = Setting::map();
        append_member(entry, definition.name, definition.settings);
        text += yaml_block(entry, 2);
    }
    text += suite.cases.empty() ? "cases: []\n" : "cases:\n";
    for (const Case& test : suite.cases) {
        Setting tree = case_tree(test);
        if (!variant.empty()) tree.erase("variant");
        if (!source.empty()) tree.erase("source");
        text += yaml_block(Setting::list({std::move(tree)}), 2);
    }
    return text;
}

std::vector<Definition> own_definitions(const Catalogue& catalogue,
                                        const std::vector<std::string>& names) {
    std::vector<Definition> definitions;
    std::set<std::string> listed;
    for (std::string name : names) {
        const auto first = std::ssize(definitions);
        while (true) {
            const auto variant = catalogue.find(name);
            const bool is_built_in = variant->origin().format == DefinitionFormat::built_in;
            if (is_built_in || !listed.insert(variant->name()).second) break;
            const Definition& own = catalogue.definition(name);
            definitions.insert(definitions.begin() + first,
                               {own.name, without_idle_keys(own.settings, *variant->rules())});
            const Setting* const parent = own.settings.find("extends");
            if (parent == nullptr) break;
            name = parent->as_text();
        }
    }
    return definitions;
}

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

}  // namespace legwork
