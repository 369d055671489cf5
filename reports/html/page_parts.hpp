#pragma once

#include <span>
#include <string>
#include <vector>

#include "reports/record/result.hpp"
#include "reports/record/totals.hpp"

/// What page.cpp puts together. Drawings are inline SVG, coloured by the classes of page.css.
namespace legwork::reports {

/// One section of the page's failures: a fault and all cases that it makes fail, or else the
/// findings of one case that nothing links to another. The pointers are into the run.
struct Cause {
    std::string fault;                     // empty for the findings of one case
    std::string likely_bug;                // the first that any of its cases names
    std::vector<const Finding*> findings;  // those to draw, all from the first case
    std::vector<const CaseResult*> cases;
};

/// Returns the causes, with those of the most cases first. Each case that needs attention is listed
/// at least once, and under each of its faults.
[[nodiscard]] std::vector<Cause> causes_of(const RunResult& run);

/// Returns whether the finding is only a wrong total, which the case's other findings explain.
[[nodiscard]] bool is_symptom(const Finding& finding);

/// The style sheet has the colours `ink0` to `ink7`.
inline constexpr std::size_t ink_count = 8;

/// Draws the board with the wrong move as an arrow, or with an arrow for each path of the move.
[[nodiscard]] std::string board_svg(const Diagram& diagram, const Finding& finding);

/// Draws a line for each series, over the runs, on a scale that starts at zero.
[[nodiscard]] std::string throughput_svg(std::span<const ThroughputSeries> all_series);

}  // namespace legwork::reports
