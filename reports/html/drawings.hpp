#pragma once

#include <span>
#include <string>

#include "reports/record/history.hpp"
#include "reports/record/result.hpp"

/// Inline SVG, coloured by the classes of page.css.
namespace legwork::reports {

/// The style sheet has the classes `ink0` to `ink7`.
inline constexpr std::size_t ink_count = 8;

/// The board with the offending move as an arrow, or with an arrow for each of its routes.
[[nodiscard]] std::string board_svg(const Diagram& diagram, const Finding& finding);

/// A line for each series, over the runs, on a scale from zero.
[[nodiscard]] std::string history_svg(std::span<const ThroughputSeries> history);

}  // namespace legwork::reports
