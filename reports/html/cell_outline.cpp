#include "reports/html/cell_outline.hpp"

#include <algorithm>
#include <numbers>

namespace legwork::reports {
namespace {

constexpr double hexagon_radius = square_pixels / std::numbers::sqrt3;
constexpr double full_turn = 2 * std::numbers::pi;

/// So that the innermost cells still hold a piece.
double hole_radius(const Diagram& ring) {
    return std::max(1.0, ring.ranks / full_turn - 0.5) * square_pixels;
}

}  // namespace

Point extent_of(const Diagram& diagram) {
    if (diagram.cells == CellShape::hexagon)
        return {(1.5 * diagram.files + 0.5) * hexagon_radius,
                (diagram.ranks + 1) * square_pixels / 2.0};
    if (diagram.cells == CellShape::sector)
        return Point{2, 2} * (hole_radius(diagram) + (diagram.files + 0.5) * square_pixels);
    return Point(diagram.files, diagram.ranks) * double{square_pixels};
}

Point centre_of(const Diagram& diagram, double file, double rank) {
    if (diagram.cells == CellShape::hexagon)
        return {(1.5 * file + 1) * hexagon_radius, (diagram.ranks - rank) * square_pixels / 2};
    if (diagram.cells == CellShape::sector) {
        return extent_of(diagram) / 2.0 +
               std::polar(hole_radius(diagram) + (file + 0.5) * square_pixels,
                          full_turn * (0.25 + (rank + 0.5) / diagram.ranks));
    }
    return {(file + 0.5) * square_pixels, (diagram.ranks - rank - 0.5) * square_pixels};
}

std::vector<Point> outline_of(const Diagram& diagram, DiagramSquare square) {
    std::vector<Point> corners;
    if (diagram.cells == CellShape::hexagon) {
        for (int corner = 0; corner < 6; ++corner)
            corners.push_back(centre_of(diagram, square.file, square.rank) +
                              std::polar(hexagon_radius, full_turn * corner / 6));
        return corners;
    }
    const int steps =
        diagram.cells == CellShape::sector ? 4 : 1;  // along an edge that may be an arc
    for (const double side : {-1.0, 1.0}) {
        for (int step = 0; step <= steps; ++step)
            corners.push_back(centre_of(diagram, square.file + side / 2,
                                        square.rank + side * (1.0 * step / steps - 0.5)));
    }
    return corners;
}

}  // namespace legwork::reports
