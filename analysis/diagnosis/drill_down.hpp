#pragma once

#include <optional>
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

/// Describes one move of a divergence or, without a move, its count.
[[nodiscard]] reports::Finding divergence_finding(const ReferenceAndEngine& counters,
                                                  const Divergence& divergence,
                                                  const std::optional<WrongMove>& move);

/// Adds what shrinking has found: the small position, the moves that it takes, a case, and the
/// likely bug. The note of a matching `convention` takes the place of a likely bug.
void add_reproduction(reports::Finding& finding, const ReferenceAndEngine& counters,
                      const Divergence& small, const std::optional<std::string>& convention);

/// Describes a crash or hang in a count of `node`, with the position that causes it.
[[nodiscard]] reports::Finding traced_failure(const ReferenceAndEngine& counters, const Node& node,
                                              int depth, const EngineFailure& failure);

struct SideBySide {
    reports::Table table;  // a row for each move that either lists, and a row for the totals
    bool differs = false;
};

/// Sets the two divides side by side. An engine that gives only totals is asked below each move in
/// turn. Throws NoCount.
[[nodiscard]] SideBySide divides_side_by_side(const ReferenceAndEngine& counters, const Node& node,
                                              int depth);

}  // namespace legwork
