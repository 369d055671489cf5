// Reads a suite in legwork's own format.

#include <algorithm>

#include "analysis/suite/numbers.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "engine/perft/statistics.hpp"
#include "legwork/perft.hpp"
#include "variants/keys.hpp"
#include "variants/yaml.hpp"

namespace legwork {
namespace {

Count count_in(const Setting& value) {
    const std::optional<Count> count = parse_grouped_count(in_plain_digits(value.text));
    if (!count) {
        value.refuse("expected a count, a whole number from 0 to 2^128 - 1" +
                     (value.text.empty() ? "" : ", not " + in_quotes(value.text)));
    }
    return *count;
}

int depth_in(const std::string& text, const SourceLocation& where, int lowest) {
    const std::optional<int> depth = parse_int(in_plain_digits(text));
    if (!depth || *depth < lowest || *depth > max_perft_depth) {
        throw InputError(where, "expected a depth from " + std::to_string(lowest) +
                                    " to the limit of " + std::to_string(max_perft_depth) +
                                    ", not " + in_quotes(text));
    }
    return *depth;
}

template <class Expected>
void insert_by_depth(std::vector<Expected>& all, Expected one) {
    const auto next = std::ranges::lower_bound(all, one.depth, {}, &Expected::depth);
    if (next != all.end() && next->depth == one.depth) {
        throw InputError(one.where, "depth " + std::to_string(one.depth) + " is given twice");
    }
    all.insert(next, std::move(one));
}

/// YAML reads `[20, 400, 8,902]` as four numbers. The spaces show that three were meant.
void refuse_split_counts(const std::vector<Setting>& items) {
    const Setting* split_off = nullptr;
    bool has_spaces = false;
    for (std::size_t i = 1; i < items.size(); ++i) {
        const Setting& before = items[i - 1];
        const int tight_column = before.where.column + static_cast<int>(before.text.size()) + 1;
        if (items[i].where.line != before.where.line) continue;
        has_spaces |= items[i].where.column > tight_column;
        if (items[i].where.column == tight_column && items[i].text.size() == 3 && !split_off) {
            split_off = &items[i];
        }
    }
    if (has_spaces && split_off != nullptr) {
        split_off->refuse(in_quotes(split_off->text) +
                          " may be a count or the end of one; inside [ ], group digits with '_' "
                          "and put a space after each comma");
    }
}

void read_perft(Case& test, Setting& value, FaultList& faults) {
    if (value.children.empty()) {
        value.refuse("'perft' takes counts by depth, such as {1: 20, 2: 400} or [20, 400]");
    }
    const bool is_list = value.kind == Setting::Kind::list;
    if (is_list) refuse_split_counts(value.children);
    for (std::size_t i = 0; i < value.children.size(); ++i) {
        const Setting& item = value.children[i];
        faults.attempt(item.where, [&] {
            const int depth = is_list ? depth_in(std::to_string(i + 1), item.where, 1)
                                      : depth_in(item.key, item.key_where, 0);
            insert_by_depth(test.perft, {depth, count_in(item), item.where});
        });
    }
}

void read_divide(Case& test, Setting& value, FaultList& /*faults*/) {
    const std::string shape = "'divide' takes a depth and each move's count: {2: {e2e4: 20, ...}}";
    if (value.kind != Setting::Kind::map || value.children.empty()) value.refuse(shape);
    for (const Setting& by_move : value.children) {
        if (by_move.kind != Setting::Kind::map) by_move.refuse(shape);
        ExpectedDivide divide{depth_in(by_move.key, by_move.key_where, 1), {}, by_move.where};
        for (const Setting& move : by_move.children) {
            divide.moves.push_back({move.key, count_in(move)});
        }
        insert_by_depth(test.divide, std::move(divide));
    }
}

void read_statistics(Case& test, Setting& value, FaultList& /*faults*/) {
    const std::vector<std::string>& names = PerftStatistics::column_names;
    const auto expect_map = [](const Setting& part) {
        if (part.kind != Setting::Kind::map || part.children.empty())
            part.refuse(
                "'statistics' takes a depth and some columns: {3: {captures: 34, checks: 12}}");
    };
    expect_map(value);
    for (const Setting& row : value.children) {
        expect_map(row);
        row.expect_keys(names);
        ExpectedStatistics expected{depth_in(row.key, row.key_where, 1), {}, row.where};
        for (const Setting& cell : row.children)
            expected.columns[Setting::of(cell.key).as_choice(names)] = count_in(cell);
        insert_by_depth(test.statistics, std::move(expected));
    }
}

void read_after(Case& test, Setting& value, FaultList& /*faults*/) {
    test.after = value.as_words();
    test.after_where = value.where;
}

void read_preceded_by(Case& test, Setting& value, FaultList& /*faults*/) {
    const std::string shape = "'preceded_by' takes a list of maps, such as [{fen: ..., depth: 2}]";
    if (value.kind != Setting::Kind::list) value.refuse(shape);
    for (const Setting& item : value.children) {
        if (item.kind != Setting::Kind::map) item.refuse(shape);
        item.expect_keys({"fen", "after", "depth", "times"});
        EarlierCount& count = test.preceded_by.emplace_back(EarlierCount{.where = item.where});
        if (const Setting* fen = item.find("fen")) count.fen = trimmed(fen->as_text());
        if (const Setting* after = item.find("after")) count.after = after->as_words();
        if (const Setting* depth = item.find("depth"))
            count.depth = depth_in(depth->as_text(), depth->where, 1);
        if (const Setting* times = item.find("times"))
            count.times = times->as_number(1, max_earlier_counts);
    }
}

void read_position(Case& test, Setting& value, FaultList& /*faults*/) {
    if (!test.fen.empty()) value.refuse("a case has either 'fen' or 'sfen', not both");
    test.fen = trimmed(value.as_text());
    test.is_sfen = value.key == "sfen";
    test.fen_where = value.where;
    if (test.fen.empty()) value.refuse("the position is empty; for the start, leave the key out");
}

void read_variant_name(Case& test, Setting& value, FaultList& /*faults*/) {
    test.variant = trimmed(value.as_text());
    test.variant_where = value.where;
    if (test.variant.empty()) value.refuse("the variant's name is empty");
}

constexpr KeyReader<Case> case_readers[] = {
    {"name", [](Case& test, Setting& value, FaultList&) { test.name = value.as_text(); }},
    {"variant", read_variant_name},
    {"fen", read_position},
    {"sfen", read_position},
    {"chess960", [](Case& test, Setting& value, FaultList&) { test.chess960 = value.as_flag(); }},
    {"verbatim", [](Case& test, Setting& value, FaultList&) { test.verbatim = value.as_flag(); }},
    {"after", read_after},
    {"unreachable",
     [](Case& test, Setting& value, FaultList&) { test.unreachable = value.as_flag(); }},
    {"preceded_by", read_preceded_by},
    {"perft", read_perft},
    {"statistics", read_statistics},
    {"divide", read_divide},
    {"moves",
     [](Case& test, Setting& value, FaultList&) {
         test.moves = ExpectedMoves{value.as_words(), value.where};
     }},
    {"duplicates",
     [](Case& test, Setting& value, FaultList&) {
         test.duplicates = ExpectedMoves{value.as_words(), value.where};
     }},
    {"benchmark", [](Case&, Setting&, FaultList&) {}},  // read once the counts are known
    {"source", [](Case& test, Setting& value, FaultList&) { test.source = value.as_text(); }},
};

int benchmark_depth_in(const Setting& value, const Case& test) {
    if (!parse_int(in_plain_digits(value.as_text()))) {
        return value.as_flag() && !test.perft.empty() ? test.perft.back().depth : 0;
    }
    const int depth = depth_in(value.text, value.where, 1);
    if (std::ranges::count(test.perft, depth, &ExpectedCount::depth) == 0) {
        value.refuse("'perft' has no count for the benchmark's depth of " + value.text);
    }
    return depth;
}

/// Reads one item of `cases`, as far as it can be understood.
Case case_from_tree(Setting& tree, FaultList& faults) {
    Case test{.where = tree.where};
    read_keys(tree, case_readers, test, faults);
    if (const Setting* benchmark = tree.find("benchmark")) {
        faults.attempt(benchmark->where,
                       [&] { test.benchmark_depth = benchmark_depth_in(*benchmark, test); });
    }
    if (test.name.empty()) {
        test.name = (test.fen.empty() ? "start" : test.fen) +
                    (test.after.empty() ? "" : " after " + joined(test.after, " "));
    }
    return test;
}

}  // namespace

Suite suite_from_tree(Setting tree, const std::string& path, FaultList& faults) {
    SuiteHead head = read_suite_head(std::move(tree), path, faults);
    Suite suite{.name = head.name, .path = path, .variants = std::move(head.variants)};
    suite.cases.reserve(head.cases.children.size());
    for (Setting& item : head.cases.children) {
        if (item.kind != Setting::Kind::map) {
            faults.add(item.where, "a case is a map with keys such as 'fen' and 'perft'");
            continue;
        }
        lower_keys(item, faults);
        Case& test = suite.cases.emplace_back(case_from_tree(item, faults));
        item = {};  // a large suite need not be in memory twice
        if (test.source.empty()) test.source = head.source;
        if (!test.variant.empty()) continue;
        test.variant = head.variant.text;
        test.variant_where = head.variant.where;
    }
    return suite;
}

}  // namespace legwork
