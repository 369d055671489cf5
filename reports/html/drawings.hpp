#pragma once

#include <span>
#include <string>

#include "reports/history/trends.hpp"
#include "reports/record/result.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/layout.hpp"

/// The drawings of the HTML page are inline SVG, coloured by the classes of colours.css, page.css
/// and board.css.
namespace legwork::reports {

/// The style sheet has the colours `ink0` to `ink7`.
inline constexpr std::size_t ink_count = 8;

inline constexpr int square_pixels = 40;

/// Draws the board between the two hands, with the wrong move as an arrow, or with an arrow for
/// each path of the move. The page must hold pieces.svg.
[[nodiscard]] std::string board_html(const Diagram& diagram, const Finding& finding);

// The parts of that board, for a page that puts its own marks on it.

/// The `viewBox` of a board with its labels.
struct BoardFrame {
    int left;
    int top;
    int width;
    int height;
};
struct CellPlace {
    double x;  // of the centre
    double y;
    std::string outline;  // as the `points` of a polygon
};
[[nodiscard]] BoardFrame frame_of(const Diagram& diagram);
[[nodiscard]] CellPlace place_of(const Diagram& diagram, DiagramSquare square);
/// Draws the cells, labels and pieces.
[[nodiscard]] std::string position_svg(const Diagram& diagram);
/// Draws the diagram's move with an arrow for each route, or with one direct arrow if there is
/// none.
[[nodiscard]] std::string routes_svg(const Diagram& diagram,
                                     std::vector<std::vector<std::string>> routes);

/// Draws the piece with that FEN symbol around a point.
[[nodiscard]] std::string piece_svg(const Diagram& diagram, const std::string& symbol, double x,
                                    double y);
/// Returns "" for an empty hand.
[[nodiscard]] std::string hand_html(const Diagram& diagram, bool of_white);
[[nodiscard]] std::string side_to_move_html(const Diagram& diagram);
/// Whether the pieces are all discs, wedges and stones, which are played on an unchequered board.
[[nodiscard]] bool has_only_tokens(const Diagram& diagram);

/// Returns the first round number at or above `value`, as the step of a grid.
[[nodiscard]] double round_step(double value);

/// Draws one trend over the commits from `first` on, with a mark at each change of speed.
[[nodiscard]] std::string trend_svg(const Trends& history, const Trend& trend, std::size_t first);

/// Draws a line for each series, over the runs, on a scale that starts at zero.
[[nodiscard]] std::string throughput_svg(std::span<const ThroughputSeries> all_series);

}  // namespace legwork::reports
