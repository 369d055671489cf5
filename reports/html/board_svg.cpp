#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "reports/html/drawings.hpp"
#include "reports/text/escape.hpp"
#include "reports/text/layout.hpp"

namespace legwork::reports {
namespace {

/// In pixels, from the top left corner.
using Point = std::complex<double>;

constexpr int square_pixels = 40;
constexpr int label_margin = 18;
constexpr double hexagon_radius = square_pixels / std::numbers::sqrt3;
constexpr double full_turn = 2 * std::numbers::pi;

/// Returns the radius of a ring's hole, large enough for the innermost cells to hold a piece.
double hole_radius(const Diagram& ring) {
    return std::max(1.0, ring.ranks / full_turn - 0.5) * square_pixels;
}

/// Returns the bottom right corner of the drawing.
Point extent_of(const Diagram& diagram) {
    if (diagram.cells == CellShape::hexagon)
        return {(1.5 * diagram.files + 0.5) * hexagon_radius,
                (diagram.ranks + 1) * square_pixels / 2.0};
    if (diagram.cells == CellShape::sector)
        return Point{2, 2} * (hole_radius(diagram) + (diagram.files + 0.5) * square_pixels);
    return Point(diagram.files, diagram.ranks) * double{square_pixels};
}

/// Returns the centre of a cell, or of a place beside the board where a label stands.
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
    const int steps = diagram.cells == CellShape::sector ? 4 : 1;  // a sector's edges are arcs
    for (const double side : {-1.0, 1.0}) {
        for (int step = 0; step <= steps; ++step)
            corners.push_back(centre_of(diagram, square.file + side / 2,
                                        square.rank + side * (1.0 * step / steps - 0.5)));
    }
    return corners;
}

Point centre_of(const Diagram& diagram, DiagramSquare square) {
    return centre_of(diagram, square.file, square.rank);
}

std::string svg_point(Point point) {
    return fmt::format("{:.1f},{:.1f}", point.real(), point.imag());
}

std::string svg_square(const Diagram& diagram, DiagramSquare square, std::string_view style) {
    if (diagram.cells != CellShape::square) {
        std::string corners;
        for (const Point corner : outline_of(diagram, square)) corners += svg_point(corner) + ' ';
        return fmt::format(R"(<polygon class="{}" points="{}"/>)", style, corners);
    }
    return fmt::format(R"(<rect class="{0}" x="{1}" y="{2}" width="{3}" height="{3}"/>)", style,
                       square.file * square_pixels,
                       (diagram.ranks - 1 - square.rank) * square_pixels, square_pixels);
}

std::string svg_label(Point at, std::string_view style, std::string_view text) {
    return fmt::format(R"(<text class="{}" x="{:.1f}" y="{:.1f}">{}</text>)", style, at.real(),
                       at.imag(), html_text(text));
}

std::string svg_disc(Point at, int radius, std::string_view style) {
    return fmt::format(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{}"/>)", style, at.real(),
                       at.imag(), radius);
}

/// One path for all the dark squares keeps a page of many boards small.
std::string svg_chequers(const Diagram& diagram) {
    std::string dark_squares;
    for (int rank = 0; rank < diagram.ranks; ++rank) {
        for (int file = rank % 2; file < diagram.files; file += 2) {
            dark_squares += fmt::format("M{0} {1}h{2}v{2}h-{2}z", file * square_pixels,
                                        (diagram.ranks - 1 - rank) * square_pixels, square_pixels);
        }
    }
    return fmt::format(R"(<rect class="light" width="{}" height="{}"/><path class="dark" d="{}"/>)",
                       diagram.files * square_pixels, diagram.ranks * square_pixels, dark_squares);
}

std::string svg_cells(const Diagram& diagram) {
    constexpr std::array shades{"dark", "light", "middle"};
    std::string svg;
    for (int rank = 0; rank < diagram.ranks; ++rank) {
        for (int file = 0; file < diagram.files; ++file) {
            const int shade = diagram.cells == CellShape::hexagon ? rank % 3 : (file + rank) % 2;
            if (has_cell(diagram, {file, rank}))
                svg += svg_square(diagram, {file, rank}, shades.at(shade));
        }
    }
    return svg;
}

/// A ring's ranks are labelled around it, and there is no room for the letters of its files.
std::string svg_axes(const Diagram& diagram) {
    const bool is_ring = diagram.cells == CellShape::sector;
    std::string svg;
    for (int rank = 0; rank < diagram.ranks; ++rank) {
        const Point at = is_ring ? centre_of(diagram, diagram.files - 0.25, rank)
                                 : Point{-label_margin / 2.0, centre_of(diagram, {0, rank}).imag()};
        svg += svg_label(at, "axis", rank_label(diagram, rank));
    }
    for (int file = 0; file < diagram.files && !is_ring; ++file) {
        svg += svg_label(
            {centre_of(diagram, {file, 0}).real(), extent_of(diagram).imag() + label_margin / 2.0},
            "axis", file_label(diagram, file));
    }
    return svg;
}

/// Draws a piece as a disc with its letter, since no font has the pieces of every variant.
std::string svg_piece(const Diagram& diagram, DiagramSquare square) {
    const std::string& symbol = symbol_at(diagram, square);
    if (symbol.empty()) return "";
    if (symbol == "*") return svg_square(diagram, square, "wall");
    const bool white = std::ranges::any_of(symbol, is_upper);
    const Point centre = centre_of(diagram, square);
    std::string letters = symbol;
    std::erase_if(letters, [](char c) { return c == '(' || c == ')'; });
    return svg_disc(centre, square_pixels * 2 / 5, white ? "white" : "black") +
           svg_label(
               centre,
               std::string(white ? "on-white" : "on-black") + (letters.size() > 2 ? " long" : ""),
               letters);
}

Point direction(Point from, Point to) {
    return from == to ? Point{0, -1} : (to - from) / std::abs(to - from);
}

/// The arrow starts at the rim of the piece, and has a dot where it passes a square.
std::string svg_arrow(std::vector<Point> points, std::size_t ink) {
    const Point tip = points.back();
    const Point heading = direction(points[points.size() - 2], tip);
    const Point base = tip - heading * 13.0;
    const Point half_width = heading * Point{0, 7};
    points.front() += direction(points[0], points[1]) * 14.0;
    points.back() = base;

    std::string line;
    for (const Point point : points) line += svg_point(point) + ' ';
    std::string svg =
        fmt::format(R"(<g class="route ink{}"><polyline points="{}"/><polygon points="{} {} {}"/>)",
                    ink % ink_count, line, svg_point(tip), svg_point(base + half_width),
                    svg_point(base - half_width));
    for (std::size_t stop = 1; stop + 1 < points.size(); ++stop) {
        svg += svg_disc(points[stop], 6, "stop");
    }
    return svg + "</g>";
}

std::string svg_routes(const Diagram& diagram, std::vector<std::vector<std::string>> routes) {
    const auto from = find_square(diagram, diagram.from);
    const auto to = find_square(diagram, diagram.to);
    if (!from || !to) return "";
    if (routes.empty() && from != to) routes.emplace_back();

    const Point origin = centre_of(diagram, *from);
    const Point destination = centre_of(diagram, *to);
    // Paths often overlap, so each arrow is shifted sideways by another amount.
    const auto arrows = static_cast<double>(routes.size());
    const Point spacing = direction(origin, destination) * Point{0, std::min(15.0, 30 / arrows)};
    std::string svg;
    for (std::size_t route = 0; route < routes.size(); ++route) {
        const Point shift = spacing * (static_cast<double>(route) - (arrows - 1) / 2);
        std::vector<Point> points{origin + shift};
        for (const std::string& name : routes[route]) {
            if (const auto square = find_square(diagram, name)) {
                points.push_back(centre_of(diagram, *square) + shift);
            }
        }
        points.push_back(destination + shift);
        svg += svg_arrow(std::move(points), route);
    }
    return svg;
}

}  // namespace

std::string board_svg(const Diagram& diagram, const Finding& finding) {
    const int width = static_cast<int>(std::ceil(extent_of(diagram).real())) + label_margin;
    // Squares have one size on any board, until the page is too narrow for it.
    std::string svg = fmt::format(
        R"(<svg class="board" role="img" aria-label="{}" width="{}" viewBox="{} 0 {} {}">)",
        html_text(finding.fen), width * 3 / 4, -label_margin, width,
        static_cast<int>(extent_of(diagram).imag()) + label_margin);
    svg += (diagram.names.empty() ? svg_chequers(diagram) : svg_cells(diagram)) + svg_axes(diagram);
    for (const std::string& name : {diagram.from, diagram.to}) {
        if (const auto square = find_square(diagram, name))
            svg += svg_square(diagram, *square, "marked");
    }
    for (int rank = 0; rank < diagram.ranks; ++rank) {
        for (int file = 0; file < diagram.files; ++file) svg += svg_piece(diagram, {file, rank});
    }
    return svg + svg_routes(diagram, finding.routes) + "</svg>";
}

}  // namespace legwork::reports
