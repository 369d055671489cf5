#include "analysis/counting/case_counts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/perft/statistics.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

using Changes = std::vector<std::string>;

Node prepared_node(GeneratorCounter& counter, const PlannedCase& planned) {
    Node node = planned.node();
    counter.prepare(*planned.variant, node.root);
    return node;
}

Divide count_for(GeneratorCounter& counter, const Node& node, const Expectation& expected) {
    return (expected.moves ? counter.divide(node, expected.depth)
                           : counter.total(node, expected.depth))
        .value();
}

void note_change(Changes& changes, const std::string& label, Count old, Count now) {
    if (old != now)
        changes.push_back(fmt::format("{} {} -> {}", label, to_string(old), to_string(now)));
}

void note_move_changes(Changes& changes, const std::string& label, const DivideDiff& diff) {
    for (const auto& [kind, move, times] : diff.moves) {
        const std::string change = times == 0 ? "gone"
                                   : kind == reports::FindingKind::extra
                                       ? "new"
                                       : fmt::format("now listed {} times", to_string(times));
        changes.push_back(fmt::format("{}: {} is {}", label, move, change));
    }
    for (const Miscount& move : diff.miscounts)
        note_change(changes, label + ": " + move.move, move.expected, move.actual);
}

Changes recount_statistics(ExpectedStatistics& row, const GeneratorCounter& counter,
                           const Node& node) {
    const PerftStatistics found = perft_statistics(
        counter.generator(), node.position(counter.generator()), row.depth, counter.options());
    Changes changes;
    for (auto& [column, value] : row.columns) {
        note_change(changes,
                    fmt::format("{} {}:", PerftStatistics::column_names[column], row.depth),
                    std::exchange(value, found.columns[column]), found.columns[column]);
    }
    return changes;
}

}  // namespace

Case counted_case(const Generator& generator, const Node& node, const std::vector<int>& depths,
                  const std::string& name) {
    const bool verbatim = !node.verbatim_fen.empty();
    Case test{.name = name,
              .variant = generator.rules()->name,
              .fen = verbatim ? node.verbatim_fen : write_fen(node.root),
              .is_sfen = node.is_sfen,
              .chess960 = node.root.chess960() && !generator.rules()->chess960,
              .verbatim = verbatim,
              .after = node.spelt_line(generator),
              .source = "legwork only"};
    for (const int depth : depths)
        test.perft.push_back({depth, perft(generator, node.position(generator), depth)});
    return test;
}

const char* own_source(const Variant& variant) {
    return variant.generator().kind() == GeneratorKind::fast
               ? "legwork only (fast and reference generators)"
               : "legwork only (reference generator)";
}

CountedDepth deepest_within(const Generator& generator, const Position& position, int most_depth,
                            Count most_nodes, StopToken stop, CountedDepth deepest) {
    while (deepest.depth < most_depth && deepest.nodes != 0) {
        const Count nodes = perft(generator, position, deepest.depth + 1, {.stop = stop.flag});
        if (nodes > most_nodes) break;
        deepest = {deepest.depth + 1, nodes};
    }
    return deepest;
}

Changes set_expectation(Case& test, int depth, const Divide& divide) {
    const Expectation old = expectations(test, {.max_depth = depth}).back();
    const DivideDiff diff = diff_against(old, divide);
    std::vector<MoveNodes> moves = divide.moves;
    std::ranges::sort(moves, {}, &MoveNodes::move);
    Changes changes;
    for (ExpectedCount& count : test.perft) {
        if (count.depth != depth) continue;
        note_change(changes, fmt::format("depth {}:", depth), count.nodes, divide.total);
        count.nodes = divide.total;
    }
    for (ExpectedDivide& expected : test.divide) {
        if (expected.depth != depth) continue;
        note_move_changes(changes, fmt::format("divide {}", depth), diff);
        expected.moves = moves;
    }
    if (depth == 1 && test.moves && diff.differs()) {
        note_move_changes(changes, "moves", diff);
        test.moves->moves.clear();
        for (const MoveNodes& line : moves) test.moves->moves.push_back(line.move);
    }
    return changes;
}

DivideDiff diff_against(const Expectation& expected, const Divide& divide) {
    if (!expected.moves) return {expected.nodes, divide.total};
    DivideDiff diff = diff_divides({expected.nodes, *expected.moves}, divide, expected.depth);
    // Below depth 1, a case states only the sum for a move that is listed once for each path.
    std::erase_if(diff.moves, [&](const WrongMove& move) {
        return expected.depth > 1 && move.kind == reports::FindingKind::duplicate;
    });
    return diff;
}

std::vector<ExpectedCount> counts_within(GeneratorCounter& counter, const PlannedCase& planned,
                                         const Budget& budget, int least_depth) {
    const Node node = prepared_node(counter, planned);
    std::vector<ExpectedCount> counts{{1, counter.total(node, 1).value().total}};
    for (int depth = 2; counts.back().nodes > 0; ++depth) {
        const auto is_allowed = [&](Count nodes) {
            return depth <= least_depth || budget.allows(depth, depth > 2 ? nodes : 0);
        };
        if (!is_allowed(counts.back().nodes)) break;
        const Count nodes = counter.total(node, depth).value().total;
        if (!is_allowed(nodes)) break;
        counts.push_back({depth, nodes});
    }
    return counts;
}

bool is_stale(GeneratorCounter& counter, const PlannedCase& planned, const Budget& budget) {
    const Node node = prepared_node(counter, planned);
    const auto has_changed_statistics = [&](ExpectedStatistics row) {
        return budget.allows(row.depth, 0) &&
               budget.allows(row.depth, counter.total(node, row.depth).value().total) &&
               !recount_statistics(row, counter, node).empty();
    };
    const auto has_changed_count = [&](const Expectation& expected) {
        return diff_against(expected, count_for(counter, node, expected)).differs();
    };
    return std::ranges::any_of(planned.test->statistics, has_changed_statistics) ||
           std::ranges::any_of(expectations(*planned.test, budget), has_changed_count);
}

Changes recount(GeneratorCounter& counter, Case& test, std::shared_ptr<const Variant> variant) {
    const Node node = prepared_node(counter, {test, std::move(variant)});
    Changes changes;
    for (const Expectation& expected : expectations(test)) {
        std::ranges::move(set_expectation(test, expected.depth, count_for(counter, node, expected)),
                          std::back_inserter(changes));
    }
    for (ExpectedStatistics& row : test.statistics)
        std::ranges::move(recount_statistics(row, counter, node), std::back_inserter(changes));
    return changes;
}

}  // namespace legwork
