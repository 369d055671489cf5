#pragma once

#include "analysis/diagnosis/contrast.hpp"
#include "reports/text/table.hpp"

namespace legwork::harness {

struct SideBySide {
    reports::Table table;  // a row for each move that either lists, and one for the totals
    bool differs = false;
};

/// The divides of the two. An engine that gives only totals is asked below each move in turn.
[[nodiscard]] SideBySide divides_side_by_side(const CounterPair& counters, const Node& node,
                                              int depth);

}  // namespace legwork::harness
