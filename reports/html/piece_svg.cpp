#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "reports/html/drawings.hpp"
#include "reports/text/escape.hpp"

namespace legwork::reports {
namespace {

/// A figure of pieces.svg, with the FEN letter that goes without saying for it.
struct ChessFigure {
    std::string_view sign;
    std::string_view letter;
};

constexpr std::array<ChessFigure, 9> chess_figures{{{"king", "K"},
                                                    {"queen", "Q"},
                                                    {"rook", "R"},
                                                    {"bishop", "B"},
                                                    {"knight", "N"},
                                                    {"pawn", "P"},
                                                    {"bishop-knight", ""},
                                                    {"rook-knight", ""},
                                                    {"queen-knight", ""}}};

const ChessFigure* find_figure(const PieceSign& piece) {
    const auto figure = std::ranges::find(chess_figures, piece.sign, &ChessFigure::sign);
    return figure == chess_figures.end() ? nullptr : &*figure;
}

bool is_whites(std::string_view symbol) {
    return std::ranges::any_of(symbol, is_upper);
}

std::string letters_on(const std::string& symbol) {
    std::string letters = upper_case(symbol);
    std::erase_if(letters, [](char c) { return c == '(' || c == ')'; });
    return letters;
}

/// A piece is drawn around the origin.
std::string svg_symbol(std::string_view id, std::string_view attributes = "") {
    return fmt::format(R"(<use href="#sign-{0}" x="-{1}" y="-{1}" width="{2}" height="{2}"{3}/>)",
                       id, square_pixels / 2, square_pixels, attributes);
}

std::string svg_letters(const std::string& letters, double x, double y, double size) {
    const double fitted = size * std::min(1.0, 2.1 / (static_cast<double>(letters.size()) + 0.8));
    return fmt::format(R"(<text class="letter{}" x="{}" y="{}" font-size="{:.1f}">{}</text>)",
                       letters.starts_with('+') ? " promoted" : "", x, y, fitted,
                       html_text(letters));
}

/// A figure with another letter than usual wears that letter, so that the FEN can be followed.
std::string svg_figure(const ChessFigure& figure, const std::string& letters) {
    std::string svg = svg_symbol(figure.sign);
    if (letters == figure.letter) return svg;
    const std::string badge = letters == std::string(figure.letter) + '~' ? "~" : letters;
    return svg + R"(<circle class="badge" cx="13" cy="13" r="6.5"/>)" +
           svg_letters(badge, 13, 13, 10);
}

std::string svg_token(const Diagram& diagram, const PieceSign& piece, const std::string& letters) {
    if (piece.sign == "wedge") {
        // The wedge points at the opponent, and its letter stays upright.
        const bool points_up = is_whites(piece.symbol);
        return svg_symbol("wedge", points_up ? "" : R"svg( transform="rotate(180)")svg") +
               svg_letters(letters, 0, points_up ? 2 : -2, 18);
    }
    if (piece.sign != "stone") return svg_symbol("disc") + svg_letters(letters, 0, 0, 18);
    const bool is_the_only_kind = std::ranges::all_of(
        diagram.signs, [&](const PieceSign& other) { return letters_on(other.symbol) == letters; });
    return svg_symbol("stone") + (is_the_only_kind ? "" : svg_letters(letters, 0, 0, 16));
}

std::string small_svg(const std::string& content) {
    return fmt::format(R"(<svg viewBox="-{0} -{0} {1} {1}">{2}</svg>)", square_pixels / 2,
                       square_pixels, content);
}

}  // namespace

bool has_only_tokens(const Diagram& diagram) {
    return !diagram.signs.empty() && std::ranges::none_of(diagram.signs, find_figure);
}

std::string piece_svg(const Diagram& diagram, const std::string& symbol, double x, double y) {
    const std::string place = fmt::format(R"svg(transform="translate({:.1f} {:.1f})")svg", x, y);
    if (symbol == "*")
        return fmt::format(R"(<g class="wall" {}>{}</g>)", place, svg_symbol("wall"));

    // A letter does not say what a piece is, so a piece without a sign is a disc.
    const auto found = std::ranges::find(diagram.signs, symbol, &PieceSign::symbol);
    const PieceSign piece = found != diagram.signs.end() ? *found : PieceSign{.symbol = symbol};
    const std::string letters = letters_on(symbol);
    const ChessFigure* figure = find_figure(piece);
    std::string svg =
        figure != nullptr ? svg_figure(*figure, letters) : svg_token(diagram, piece, letters);
    if (piece.royal && piece.sign != "king")
        svg += R"(<use class="crown" href="#mark-crown" x="5" y="-20" width="15" height="15"/>)";
    return fmt::format(
        R"(<g class="{}" {}><title>{}</title>{}</g>)", is_whites(symbol) ? "white" : "black", place,
        html_text(piece.name.empty() ? symbol : piece.name + " (" + symbol + ")"), svg);
}

std::string hand_html(const Diagram& diagram, bool of_white) {
    std::vector<std::string> kinds;
    for (const std::string& symbol : diagram.hand) {
        if (is_whites(symbol) == of_white && std::ranges::count(kinds, symbol) == 0)
            kinds.push_back(symbol);
    }
    if (kinds.empty()) return "";
    std::string html = fmt::format(R"(<p class="hand">{} holds)", of_white ? "White" : "Black");
    for (const std::string& symbol : kinds) {
        const auto number = std::ranges::count(diagram.hand, symbol);
        html += fmt::format(R"(<span class="held">{}{}</span>)",
                            small_svg(piece_svg(diagram, symbol, 0, 0)),
                            number > 1 ? fmt::format("<b>{}</b>", number) : "");
    }
    return html + "</p>";
}

std::string side_to_move_html(const Diagram& diagram) {
    if (diagram.side != "white" && diagram.side != "black") return "";
    return fmt::format(
        "<figcaption>{}{} to move</figcaption>",
        small_svg(fmt::format(R"(<g class="{}">{}</g>)", diagram.side, svg_symbol("stone"))),
        diagram.side == "white" ? "White" : "Black");
}

}  // namespace legwork::reports
