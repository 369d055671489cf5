#include "analysis/counting/under_conventions.hpp"

#include "analysis/counting/conventions.hpp"
#include "analysis/suite/expectations.hpp"

namespace legwork::harness {

std::optional<Trial> UnderConventions::restate(const Trial& trial, const Budget& budget) {
    if (conventions_.empty()) return trial;
    const auto [entry, is_new] = variants_.try_emplace(trial.variant);
    if (is_new) entry->second = variant_under(conventions_, trial.variant);
    const std::shared_ptr<const Variant>& variant = entry->second;
    if (variant == trial.variant) return trial;

    const Node node = trial.node();
    const std::optional<Node> same =
        node_under(variant->generator(), trial.variant->generator(), node);
    if (!same) return std::nullopt;
    GeneratorSource rule_book(trial.variant->generator());
    GeneratorSource adopted(variant->generator());
    const auto suite =
        std::make_shared<Suite>(Suite{.name = trial.suite->name, .path = trial.suite->path});
    Case& test = suite->cases.emplace_back(*trial.test);
    for (const Expectation& stated : expectations(*trial.test, budget)) {
        if (stated.depth == 0) continue;
        const PerftAnswer usual = rule_book.perft(node, stated.depth, 0);
        if (usual.total != stated.nodes) continue;
        if (stated.by_move && *stated.by_move != nodes_by_move(usual.moves)) continue;
        const PerftAnswer answer = adopted.perft(*same, stated.depth, 0);
        for (ExpectedCount& count : test.perft) {
            if (count.depth == stated.depth) count.nodes = answer.total;
        }
        for (ExpectedDivide& divide : test.divide) {
            if (divide.depth == stated.depth) divide.moves = answer.moves;
        }
        if (stated.depth != 1 || !test.moves) continue;
        test.moves->moves.clear();
        for (const MoveNodes& line : answer.moves) test.moves->moves.push_back(line.move);
    }
    return Trial{suite, &test, variant};
}

}  // namespace legwork::harness
