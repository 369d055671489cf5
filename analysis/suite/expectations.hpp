#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/runs/plan.hpp"

namespace legwork::harness {

/// The count below each move. A move that is listed twice has the sum.
using NodesByMove = std::map<std::string, Count>;

[[nodiscard]] NodesByMove nodes_by_move(const std::vector<MoveNodes>& moves);

/// All that a case says about one depth, by `perft`, `divide` and `moves`.
struct Expectation {
    int depth = 1;
    Count nodes = 0;
    std::optional<NodesByMove> by_move;
};

/// Those that the budget allows, by rising depth. Throws InputError if the case contradicts itself.
[[nodiscard]] std::vector<Expectation> expectations(const Case& test, const Budget& budget = {});

/// The sum of their counts, as a measure of the work.
[[nodiscard]] double expected_work(const Case& test, const Budget& budget);

}  // namespace legwork::harness
