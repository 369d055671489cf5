#pragma once

#include <complex>
#include <vector>

#include "reports/text/board_text.hpp"

namespace legwork::reports {

/// In pixels, from the top left corner.
using Point = std::complex<double>;

inline constexpr int square_pixels = 40;

/// The bottom right corner of the drawing.
[[nodiscard]] Point extent_of(const Diagram& diagram);
/// Of a cell, or of a place beside the board where a label stands.
[[nodiscard]] Point centre_of(const Diagram& diagram, double file, double rank);
[[nodiscard]] std::vector<Point> outline_of(const Diagram& diagram, DiagramSquare square);

}  // namespace legwork::reports
