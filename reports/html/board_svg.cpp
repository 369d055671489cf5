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
    if (diagram.cells != CellShape::square)
        return fmt::format(R"(<polygon class="{}" points="{}"/>)", style,
                           place_of(diagram, square).outline);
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

/// One path for all the dark squares, or for all the lines, keeps a page of many boards small.
std::string svg_rectangle(const Diagram& diagram) {
    const int width = diagram.files * square_pixels;
    const int height = diagram.ranks * square_pixels;
    const bool is_chequered = !has_only_tokens(diagram);
    std::string dark_squares;
    std::string lines = fmt::format("M0 0H{}V{}H0z", width, height);
    for (int y = 0; y < height; y += square_pixels) {
        const int first_dark = (height - square_pixels - y) % (2 * square_pixels);
        for (int x = first_dark; x < width && is_chequered; x += 2 * square_pixels)
            dark_squares += fmt::format("M{0} {1}h{2}v{2}h-{2}z", x, y, square_pixels);
        if (!is_chequered) lines += fmt::format("M0 {}H{}", y, width);
    }
    for (int x = 0; x < width && !is_chequered; x += square_pixels)
        lines += fmt::format("M{} 0V{}", x, height);
    return fmt::format(
        R"(<rect class="{}" width="{}" height="{}"/><path class="dark" d="{}"/><path class="lines" d="{}"/>)",
        is_chequered ? "light" : "wood", width, height, dark_squares, lines);
}

std::string svg_cells(const Diagram& diagram) {
    constexpr std::array shades{"dark", "light", "middle"};
    const bool is_chequered = !has_only_tokens(diagram);
    std::string svg = R"(<g class="cells">)";
    for (int rank = 0; rank < diagram.ranks; ++rank) {
        int first_file = 0;  // of the level; an empty column stands between two levels
        for (int file = 0; file < diagram.files; ++file) {
            if (!has_cell(diagram, {file, rank})) {
                first_file = file + 1;
                continue;
            }
            const int shade =
                diagram.cells == CellShape::hexagon ? rank % 3 : (file - first_file + rank) % 2;
            svg += svg_square(diagram, {file, rank}, is_chequered ? shades.at(shade) : "wood");
        }
    }
    return svg + "</g>";
}

/// A ring's ranks are labelled around it, and its hole says which way the files run.
std::string svg_ring_axes(const Diagram& ring) {
    const Point centre = extent_of(ring) / 2.0;
    const Point half_line{0, label_margin / 2.0};
    std::string svg =
        svg_label(centre - half_line, "axis", file_label(ring, 0) + " is inside") +
        svg_label(centre + half_line, "axis", file_label(ring, ring.files - 1) + " is outside");
    for (int rank = 0; rank < ring.ranks; ++rank)
        svg += svg_label(centre_of(ring, ring.files - 0.22, rank), "axis", rank_label(ring, rank));
    return svg;
}

/// Each label stands beside the first cell of its rank, or below that of its file.
std::string svg_axes(const Diagram& diagram) {
    if (diagram.cells == CellShape::sector) return svg_ring_axes(diagram);
    constexpr double beside = (square_pixels + label_margin) / 2.0;
    std::string svg;
    for (int rank = 0; rank < diagram.ranks; ++rank) {
        int file = 0;
        while (file < diagram.files && !has_cell(diagram, {file, rank})) ++file;
        // A hexagon's upper ranks start on its slanted edge.
        const Point to_rank_label = diagram.cells != CellShape::hexagon ? Point{-beside, 0}
                                    : file == 0 ? Point{-hexagon_radius - label_margin / 2.0, 0}
                                                : std::polar(beside + 2, full_turn * 7 / 12);
        svg += svg_label(centre_of(diagram, {file, rank}) + to_rank_label, "axis",
                         rank_label(diagram, rank));
    }
    for (int file = 0; file < diagram.files; ++file) {
        int rank = 0;
        while (rank < diagram.ranks && !has_cell(diagram, {file, rank})) ++rank;
        svg += svg_label(centre_of(diagram, {file, rank}) + Point{0, beside}, "axis",
                         file_label(diagram, file));
    }
    return svg;
}

std::string svg_piece(const Diagram& diagram, DiagramSquare square, const std::string& symbol) {
    if (symbol.empty()) return "";
    const Point centre = centre_of(diagram, square);
    return piece_svg(diagram, symbol, centre.real(), centre.imag());
}

/// A move that names one square has no arrow. The square gets a frame, and a drop's piece is faint.
std::string svg_drop(const Diagram& diagram, const std::string& move) {
    const auto to = find_square(diagram, diagram.to);
    if (!to || (!diagram.from.empty() && diagram.from != diagram.to)) return "";
    std::string frame = svg_square(diagram, *to, "target");
    const std::size_t at_sign = move.find('@');
    if (at_sign == std::string::npos || diagram.side.empty() || !symbol_at(diagram, *to).empty())
        return frame;
    const std::string letter = move.substr(0, at_sign);
    return frame + R"(<g class="dropped">)" +
           svg_piece(diagram, *to, diagram.side == "white" ? letter : lower_case(letter)) + "</g>";
}

Point direction(Point from, Point to) {
    return from == to ? Point{0, -1} : (to - from) / std::abs(to - from);
}

/// The arrow starts at the rim of the piece, and has a dot where it passes a square. It stops
/// short of the centre of a piece, whose letter is there.
std::string svg_arrow(std::vector<Point> points, std::size_t ink, bool ends_on_a_piece) {
    const Point heading = direction(points[points.size() - 2], points.back());
    const Point tip = points.back() - heading * (ends_on_a_piece ? 8.0 : 0.0);
    const Point base = tip - heading * 14.0;
    const Point half_width = heading * Point{0, 8.5};
    points.front() += direction(points[0], points[1]) * 14.0;
    points.back() = base;

    std::string line;
    for (const Point point : points) line += svg_point(point) + ' ';
    std::string svg =
        fmt::format(R"(<g class="route ink{0}"><polyline class="casing" points="{1}"/>)"
                    R"(<polygon points="{2} {3} {4}"/><polyline points="{1}"/>)",
                    ink % ink_count, line, svg_point(tip), svg_point(base + half_width),
                    svg_point(base - half_width));
    for (std::size_t stop = 1; stop + 1 < points.size(); ++stop) {
        svg += svg_disc(points[stop], 6, "stop");
    }
    return svg + "</g>";
}

std::string svg_board(const Diagram& diagram, const Finding& finding) {
    const auto [left, top, width, height] = frame_of(diagram);
    // A large board is drawn smaller. On a narrow page it shrinks to half its size, and then
    // scrolls.
    constexpr int widest_at_full_size = 440;
    const int shown = std::max(std::min(width, widest_at_full_size), width * 3 / 4);
    return fmt::format(
        R"(<svg class="board" role="img" aria-label="{}" width="{}" style="min-width:{}px" viewBox="{} {} {} {}">{}{}{}</svg>)",
        html_text(finding.fen), shown, width / 2, left, top, width, height, position_svg(diagram),
        svg_drop(diagram, finding.move), routes_svg(diagram, finding.routes));
}

}  // namespace

BoardFrame frame_of(const Diagram& diagram) {
    // A ring's labels are within its extent, and a hexagon's top cell has one above it.
    const int margin = diagram.cells == CellShape::sector ? 0 : label_margin;
    const int top = diagram.cells == CellShape::hexagon ? label_margin / 2 : 2;
    return {-margin, -top, static_cast<int>(std::ceil(extent_of(diagram).real())) + margin + 2,
            static_cast<int>(std::ceil(extent_of(diagram).imag())) + margin + top};
}

CellPlace place_of(const Diagram& diagram, DiagramSquare square) {
    const Point centre = centre_of(diagram, square);
    CellPlace place{centre.real(), centre.imag()};
    for (const Point corner : outline_of(diagram, square)) place.outline += svg_point(corner) + ' ';
    return place;
}

std::string position_svg(const Diagram& diagram) {
    std::string svg =
        (diagram.names.empty() ? svg_rectangle(diagram) : svg_cells(diagram)) + svg_axes(diagram);
    for (const std::string& name : {diagram.from, diagram.to}) {
        if (const auto square = find_square(diagram, name))
            svg += svg_square(diagram, *square, "marked");
    }
    for (int rank = 0; rank < diagram.ranks; ++rank) {
        for (int file = 0; file < diagram.files; ++file)
            svg += svg_piece(diagram, {file, rank}, symbol_at(diagram, {file, rank}));
    }
    return svg;
}

std::string routes_svg(const Diagram& diagram, std::vector<std::vector<std::string>> routes) {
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
        svg += svg_arrow(std::move(points), route, !symbol_at(diagram, *to).empty());
    }
    return svg;
}

std::string board_html(const Diagram& diagram, const Finding& finding) {
    return fmt::format(R"(<figure class="position">{}<div>{}</div>{}{}</figure>)",
                       hand_html(diagram, false), svg_board(diagram, finding),
                       hand_html(diagram, true), side_to_move_html(diagram));
}

}  // namespace legwork::reports
