#pragma once

#include <span>
#include <string>

#include "reports/record/result.hpp"
#include "reports/record/totals.hpp"

/// The drawings of the HTML page are inline SVG, coloured by the classes of page.css.
namespace legwork::reports {

/// The style sheet has the colours `ink0` to `ink7`.
inline constexpr std::size_t ink_count = 8;

/// Draws the board with the wrong move as an arrow, or with an arrow for each path of the move.
[[nodiscard]] std::string board_svg(const Diagram& diagram, const Finding& finding);

/// Draws a line for each series, over the runs, on a scale that starts at zero.
[[nodiscard]] std::string throughput_svg(std::span<const ThroughputSeries> all_series);

}  // namespace legwork::reports
