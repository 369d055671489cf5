#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analysis/diagnosis/descent.hpp"
#include "reports/text/layout.hpp"

/// Turns a difference between two counters into findings that say what is wrong.
namespace legwork {

/// Descends from `node`, and returns a finding for each difference where the descent ends. The
/// first is also shrunk. Returns none if the two agree down to `depth`. A failure of the engine on
/// the way is a finding too.
[[nodiscard]] std::vector<reports::Finding> drill_down(const ReferenceAndEngine& counters,
                                                       const Node& node, int depth);

/// Descends likewise, and returns one finding, which is about the smallest position that shows it.
/// A fault whose signature is `known` is returned only if there is no other, and is not shrunk.
/// Throws NoCount.
[[nodiscard]] std::optional<reports::Finding> smallest_fault_below(
    const ReferenceAndEngine& counters, const Node& node, int depth,
    const std::set<std::string>& known);

/// Describes the first difference of a divergence, without asking the engine anything.
[[nodiscard]] reports::Finding plain_finding(const ReferenceAndEngine& counters,
                                             const Divergence& divergence);

/// Describes a crash or hang in a count of `node`, with the position that causes it.
[[nodiscard]] reports::Finding traced_failure(const ReferenceAndEngine& counters, const Node& node,
                                              int depth, const EngineFailure& failure,
                                              bool shrinks = true);

struct SideBySide {
    reports::Table table;  // a row for each move that either lists, and a row for the totals
    bool differs = false;
};

/// Sets the two divides side by side. An engine that gives only totals is asked below each move in
/// turn. Throws NoCount.
[[nodiscard]] SideBySide divides_side_by_side(const ReferenceAndEngine& counters, const Node& node,
                                              int depth);

}  // namespace legwork
