#include "analysis/suite/expectations.hpp"

namespace legwork::harness {
namespace {

void add_moves_at_depth(std::map<int, Expectation>& by_depth, const ExpectedDivide& divide) {
    Expectation stated{divide.depth, 0, nodes_by_move(divide.moves)};
    for (const MoveNodes& move : divide.moves) stated.nodes = checked_sum(stated.nodes, move.nodes);

    Expectation& known = by_depth.try_emplace(divide.depth, stated).first->second;
    if (known.by_move && known.by_move != stated.by_move) {
        throw InputError(divide.where, "'moves' and 'divide' differ at depth 1");
    }
    if (known.nodes != stated.nodes) {
        throw InputError(divide.where, "these moves come to " + to_string(stated.nodes) +
                                           ", but 'perft' says " + to_string(known.nodes) +
                                           " at depth " + std::to_string(divide.depth) +
                                           "; list every legal move");
    }
    known = std::move(stated);
}

}  // namespace

NodesByMove nodes_by_move(const std::vector<MoveNodes>& moves) {
    NodesByMove sums;
    for (const auto& [move, nodes] : moves) sums[move] = checked_sum(sums[move], nodes);
    return sums;
}

std::vector<Expectation> expectations(const Case& test, const Budget& budget) {
    std::map<int, Expectation> by_depth;
    for (const ExpectedCount& count : test.perft)
        by_depth[count.depth] = {count.depth, count.nodes};
    for (const ExpectedDivide& divide : test.divide) add_moves_at_depth(by_depth, divide);
    if (test.moves) {
        ExpectedDivide once_each{.depth = 1, .where = test.moves->where};
        for (const std::string& move : test.moves->moves) once_each.moves.push_back({move, 1});
        add_moves_at_depth(by_depth, once_each);
    }
    std::vector<Expectation> allowed;
    for (auto& [depth, expected] : by_depth) {
        if (budget.allows(depth, expected.nodes)) allowed.push_back(std::move(expected));
    }
    return allowed;
}

double expected_work(const Case& test, const Budget& budget) {
    double work = 0;
    for (const Expectation& one : expectations(test, budget))
        work += static_cast<double>(one.nodes);
    return work;
}

}  // namespace legwork::harness
