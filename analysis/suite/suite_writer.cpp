#include "analysis/suite/suite_writer.hpp"

#include <algorithm>

#include "analysis/suite/yaml_writer.hpp"
#include "engine/core/text.hpp"
#include "engine/perft/statistics.hpp"
#include "reports/text/escape.hpp"
#include "variants/file_path.hpp"

namespace legwork::inline analysis {
namespace {

/// Unlike Setting::set it does not look for the key, which matters for thousands of them.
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
        for (const auto& [move, nodes] : divide.moves) {
            append_member(by_move, move, Setting::of(legwork::to_string(nodes)));
        }
        append_member(tree, std::to_string(divide.depth), std::move(by_move));
    }
    return tree;
}

/// Empty unless there are several cases, and all have the same.
std::string shared_by_all(const std::vector<Case>& cases, std::string Case::*field) {
    const bool shared = cases.size() > 1 && std::ranges::all_of(cases, [&](const Case& test) {
                            return test.*field == cases.front().*field;
                        });
    return shared ? cases.front().*field : "";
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
    for (const ExpectedCount& count : test.perft) {
        tree["perft"].set(std::to_string(count.depth), legwork::to_string(count.nodes));
    }
    if (!test.divide.empty()) tree.set("divide", divide_tree(test.divide));
    for (const ExpectedStatistics& row : test.statistics) {
        for (const auto& [column, value] : row.columns) {
            tree["statistics"][std::to_string(row.depth)].set(PerftStatistics::column_names[column],
                                                              legwork::to_string(value));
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

}  // namespace legwork::inline analysis
