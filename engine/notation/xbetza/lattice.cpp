#include "engine/notation/xbetza/directions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "engine/core/text.hpp"
#include "legwork/input_error.hpp"

namespace legwork::xbetza {
namespace {

constexpr int hexagon_sides = 6;

Offset sixth_turn(Offset step) {
    return {(step.files + step.ranks) / 2, (step.ranks - 3 * step.files) / 2};
}

/// Adds every direction of a leap, which goes `ranks` cells through one side, and then `files`
/// through the next.
void add_hexagon_images(Offset leap, std::set<Offset>& images) {
    Offset step = leap.ranks * Offset{0, 2} + leap.files * Offset{1, 1};
    for (int turn = 0; turn < hexagon_sides; ++turn, step = sixth_turn(step))
        images.insert({step, {-step.files, step.ranks}});
}

void add_box_images(Offset leap, std::set<Offset>& images) {
    std::array parts{leap.levels, leap.files, leap.ranks};
    do {
        for (int signs = 0; signs < 8; ++signs) {
            const auto part = [&](int axis) { return parts[axis] * (1 - 2 * (signs >> axis & 1)); };
            images.insert({part(0), part(1), part(2)});
        }
    } while (std::ranges::next_permutation(parts).found);
}

std::set<Offset> images_of(const Board& board, const Atom& atom) {
    if (atom.only_step) return {*atom.only_step};
    const auto add = board.shape == Shape::hexagon ? add_hexagon_images : add_box_images;
    std::set<Offset> images;
    add(atom.leap, images);
    if (atom.king_like) add({1, 1}, images);
    if (atom.king_like && board.shape != Shape::hexagon) add({1, 1, 1}, images);
    return images;
}

Offset hexagon_leap(Offset step) {
    if ((step.files + step.ranks) % 2 != 0) {
        throw InputError(
            "that step ends between cells: on a hexagon the second number counts half cells, so "
            "the neighbours are <0,2> and <1,1>");
    }
    while (step.files < 0 || step.ranks < step.files) step = sixth_turn(step);
    return sorted_leap({step.files, (step.ranks - step.files) / 2});
}

double cosine(const Board& board, Offset one, Offset other) {
    // Neighbouring files of hexagons are sqrt(3) half cells apart.
    const int file_weight = board.shape == Shape::hexagon ? 3 : 1;
    const auto dot = [&](Offset a, Offset b) {
        return file_weight * a.files * b.files + a.ranks * b.ranks + a.levels * b.levels;
    };
    return dot(one, other) / std::sqrt(1.0 * dot(one, one) * dot(other, other));
}

/// Adds the steps that go most nearly that way or, with `half`, that go that way at all.
void add_steps_toward(const Board& board, const std::set<Offset>& steps, Offset way, bool half,
                      std::set<Offset>& chosen) {
    constexpr double rounding = 1e-9;
    double best = 0;
    for (const Offset step : steps) best = std::max(best, cosine(board, step, way));
    for (const Offset step : steps) {
        const double alignment = cosine(board, step, way);
        if (alignment > rounding && (half || alignment > best - rounding)) chosen.insert(step);
    }
}

void fit_phrase(Phrase& phrase, const std::string& modifiers, const Board& board) {
    Atom& atom = phrase.atom;
    const auto refuse = [&](const std::string& what) {
        throw InputError(what + " has no meaning on the board " + in_quotes(board.text()));
    };
    const bool is_box = !board.is_square_grid() && board.shape != Shape::hexagon;
    if (!is_box && atom.only_step.value_or(atom.leap).levels != 0) refuse("a third number");
    if (board.is_square_grid()) return;
    if (atom.only_step && !is_box) atom.leap = hexagon_leap(*atom.only_step);
    if (const std::size_t at = modifiers.find_first_of("ozq"); at != std::string::npos)
        refuse(in_quotes(modifiers.substr(at, 1)));
    if (atom.oblique() && modifiers.find('n') != std::string::npos)
        refuse("'n' on an oblique leap");
    if (atom.to_half_way) refuse("'*'");
    if (atom.letter == 'U') refuse("'U'");
    if (atom.letter == '@') refuse("'@'");
}

}  // namespace

void fit_to_board(TermSyntax& term, const Board& board) {
    for (Phrase& phrase : term.phrases)
        fit_phrase(phrase, term.chain_modifiers + phrase.modifiers, board);
}

std::vector<Offset> lattice_steps(const Board& board, const Atom& atom, std::string_view letters,
                                  std::optional<Offset> previous) {
    const std::set<Offset> steps = images_of(board, atom);
    std::set<Offset> chosen;
    if (letters.empty()) chosen = steps;
    if (letters.empty() && previous) chosen.erase(-1 * *previous);
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const char letter = letters[at];
        if (letter == ' ') continue;
        const bool lengthwise = letter == 'f' || letter == 'b' || letter == 'v';
        const bool half = letters.substr(at + 1).starts_with('h');
        at += half ? 1 : 0;
        // Two letters that would pair up on a square grid must not pass for two directions here.
        const bool pairs = at + 1 < letters.size() && letters[at + 1] != ' ';
        if (letter == 'h' || pairs || (previous && !lengthwise)) {
            throw InputError("the directions " + in_quotes(letters) + " are not defined on " +
                             in_quotes(board.text()) +
                             "; give each letter a term of its own, or write a step as <1,1>");
        }
        const Offset way = lengthwise ? previous.value_or(Offset{0, 1}) : Offset{1, 0};
        if (letter != 'b' && letter != 'l') add_steps_toward(board, steps, way, half, chosen);
        if (letter != 'f' && letter != 'r') add_steps_toward(board, steps, -1 * way, half, chosen);
    }
    return {chosen.begin(), chosen.end()};
}

}  // namespace legwork::xbetza
