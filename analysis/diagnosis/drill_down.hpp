#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/diagnosis/descent.hpp"
#include "reports/text/layout.hpp"

/// Turns a difference between two counters into findings that say what is wrong.
namespace legwork {

/// Descends from `node`, and returns a finding for each difference where the descent ends. The
/// first of each fault that is not yet `shown` also has a small case. Returns none if the two agree
/// down to `depth`. A failure of the engine on the way is a finding too.
[[nodiscard]] std::vector<reports::Finding> drill_down(const ReferenceAndEngine& counters,
                                                       const Node& node, int depth,
                                                       const Faults& shown = {});

/// Descends likewise, and returns one finding, which is about the smallest position that shows it.
/// A bug that is already `shown` is returned only if there is no other, and is not shrunk.
/// Throws NoCount.
[[nodiscard]] std::optional<reports::Finding> smallest_fault_below(
    const ReferenceAndEngine& counters, const Node& node, int depth, const Faults& shown);

/// Describes the first difference of a divergence, without asking the engine anything.
[[nodiscard]] reports::Finding plain_finding(const ReferenceAndEngine& counters,
                                             const Divergence& divergence);

/// Describes a crash or hang in a count of `node`, and names its bug if that is already known.
[[nodiscard]] reports::Finding recognised_failure(const ReferenceAndEngine& counters,
                                                  const Node& node, int depth,
                                                  const EngineFailure& failure);

/// The same, with the position that causes it.
[[nodiscard]] reports::Finding traced_failure(const ReferenceAndEngine& counters, const Node& node,
                                              int depth, const EngineFailure& failure,
                                              const Faults& shown);

struct SideBySide {
    reports::Table table;  // a row for each move that either lists, and a row for the totals
    bool differs = false;
};

/// Sets the two divides side by side. An engine that gives only totals is asked below each move in
/// turn. Throws NoCount.
[[nodiscard]] SideBySide divides_side_by_side(const ReferenceAndEngine& counters, const Node& node,
                                              int depth);

}  // namespace legwork
