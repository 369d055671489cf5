#include "engine/notation/xbetza/directions.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <cstdlib>
#include <set>
#include <string>

#include "engine/core/text.hpp"
#include "legwork/input_error.hpp"

namespace legwork::xbetza {
namespace {

/// Eight steps, clockwise from straight ahead (or from just right of it).
using Ring = std::array<Offset, 8>;
using RingSet = std::bitset<8>;

/// How direction letters pair up.
enum class System { orthogonal, diagonal, king_like, oblique };

constexpr RingSet even_places = 0b01010101;
constexpr RingSet odd_places = 0b10101010;
constexpr int straight_back = 4;

Ring ring_of(Offset step) {
    const int a = std::min(std::abs(step.files), std::abs(step.ranks));
    const int b = std::max(std::abs(step.files), std::abs(step.ranks));
    if (a == 0 || a == b) {
        return {{{0, b}, {b, b}, {b, 0}, {b, -b}, {0, -b}, {-b, -b}, {-b, 0}, {-b, b}}};
    }
    return {{{a, b}, {b, a}, {b, -a}, {a, -b}, {-a, -b}, {-b, -a}, {-b, a}, {-a, b}}};
}

int place_of(Offset step) {
    const Ring ring = ring_of(step);
    return static_cast<int>(std::ranges::find(ring, step) - ring.begin());
}

System system_of(const Atom& atom) {
    if (atom.king_like) return System::king_like;
    if (atom.oblique()) return System::oblique;
    return atom.leap.files == 0 ? System::orthogonal : System::diagonal;
}

RingSet places_of(System system) {
    if (system == System::orthogonal) return even_places;
    return system == System::diagonal ? odd_places : ~RingSet{};
}

/// Returns how far the step goes in the direction of the letter.
int component(Offset step, char letter) {
    const int along = letter == 'f' || letter == 'b' || letter == 'v' ? step.ranks : step.files;
    if (letter == 'f' || letter == 'r') return along;
    return letter == 'b' || letter == 'l' ? -along : std::abs(along);
}

class LetterReader {
public:
    explicit LetterReader(System system)
        : system_(system),
          ring_(ring_of(system == System::oblique ? Offset{1, 2} : Offset{0, 1})) {}

    [[nodiscard]] RingSet read(std::string_view letters) const {
        RingSet chosen;
        for (std::size_t i = 0; i < letters.size(); ++i) {
            if (letters[i] == ' ') continue;
            const bool followed = i + 1 < letters.size() && letters[i + 1] != ' ';
            const RingSet paired = followed ? pair(letters[i], letters[i + 1]) : RingSet{};
            chosen |= paired.any() ? paired : single(letters[i]);
            if (paired.any()) ++i;
        }
        return chosen & places_of(system_);
    }

private:
    /// Returns the steps that go that way at all.
    [[nodiscard]] RingSet half(char letter) const {
        RingSet set;
        for (std::size_t i = 0; i < ring_.size(); ++i) set[i] = component(ring_[i], letter) > 0;
        return set;
    }

    /// Returns the steps that go mainly that way.
    [[nodiscard]] RingSet mainly(char letter) const {
        RingSet set;
        for (std::size_t i = 0; i < ring_.size(); ++i) {
            const int shorter = std::min(std::abs(ring_[i].files), std::abs(ring_[i].ranks));
            set[i] = component(ring_[i], letter) > shorter;
        }
        return set;
    }

    [[nodiscard]] RingSet single(char letter) const {
        if (letter == 'h') {
            throw InputError(
                system_ == System::orthogonal
                    ? "'h' (half) means nothing on an orthogonal atom; list the directions"
                    : "'h' must follow a direction, as in fh, or be hl or hr on an oblique atom");
        }
        return system_ == System::diagonal ? half(letter) : mainly(letter);
    }

    /// Returns the steps that two letters select together, or none if the letters do not pair.
    [[nodiscard]] RingSet pair(char first, char second) const {
        if (system_ == System::orthogonal) return {};
        if (first == 'h') {
            if (system_ != System::oblique || (second != 'l' && second != 'r')) return {};
            return second == 'r' ? even_places : odd_places;
        }
        if (system_ == System::oblique) {
            const RingSet side = first == 'v' || first == 's' ? mainly(first) : half(first);
            return second == 'h' ? side : side & mainly(second);
        }
        if (second == 'h') return half(first);
        const bool repeated = (mainly(first) & mainly(second)).any();
        return system_ == System::king_like && repeated ? mainly(first)
                                                        : half(first) & half(second);
    }

    System system_;
    Ring ring_;
};

/// Returns the chosen steps of the ring, counting places from `ahead`.
std::vector<Offset> steps_at(const Ring& ring, RingSet places, int ahead) {
    std::vector<Offset> steps;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (places[i]) steps.push_back(ring[(i + ahead) % ring.size()]);
    }
    return steps;
}

/// Between atoms whose directions are not 45 degrees apart, only "on" and "back" have a meaning.
std::vector<Offset> most_aligned_steps(Offset previous, const Atom& atom,
                                       std::string_view letters) {
    if (letters.find_first_not_of("fbv ") != std::string_view::npos) {
        throw InputError("directions " + in_quotes(letters) +
                         " are not defined between an oblique atom and another; use f, b or v");
    }
    // The cosine's square with its sign, up to a constant; doubled to stay whole for diagonals.
    const auto alignment = [&](Offset step) {
        const int dot = step.files * previous.files + step.ranks * previous.ranks;
        const bool longer = atom.king_like && step.files != 0 && step.ranks != 0;
        return dot * std::abs(dot) * (longer ? 1 : 2);
    };
    std::vector<Offset> steps = first_steps(atom, "");
    const int best = alignment(std::ranges::max(steps, {}, alignment));
    const bool on = letters.find_first_of("fv") != std::string_view::npos;
    const bool back = letters.find_first_of("bv") != std::string_view::npos;
    std::erase_if(steps, [&](Offset step) {
        return !(on && alignment(step) == best) && !(back && alignment(step) == -best);
    });
    return steps;
}

// Hexagons and boxes, where steps do not lie 45 degrees apart.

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

}  // namespace

Offset turned(Offset step, int eighths) {
    return ring_of(step)[(place_of(step) + eighths + 8) % 8];
}

std::vector<Offset> first_steps(const Atom& atom, std::string_view letters) {
    const System system = system_of(atom);
    const RingSet places = letters.empty() ? places_of(system) : LetterReader(system).read(letters);
    return steps_at(ring_of(atom.leap), places, 0);
}

std::vector<Offset> continued_steps(Offset previous, std::string_view letters) {
    const RingSet places = letters.empty() ? RingSet{}.set().reset(straight_back)
                                           : LetterReader(System::king_like).read(letters);
    return steps_at(ring_of(previous), places, place_of(previous));
}

std::vector<Offset> chained_steps(Offset previous, const Atom& atom, std::string_view letters) {
    if (letters.empty()) letters = "f";
    const Ring ring = ring_of(atom.leap);
    const bool previous_oblique = ring_of(previous).front().files != 0;
    if ((previous_oblique || atom.oblique()) && ring != ring_of(previous)) {
        return most_aligned_steps(previous, atom, letters);
    }
    const int ahead = place_of(previous);
    System relative = System::king_like;
    if (!atom.king_like && !atom.oblique()) {
        relative = places_of(system_of(atom))[ahead] ? System::orthogonal : System::diagonal;
    }
    return steps_at(ring, LetterReader(relative).read(letters), ahead);
}

void fit_to_board(TermSyntax& term, const Board& board) {
    const auto refuse = [&](const std::string& what) {
        throw InputError(what + " has no meaning on the board " + in_quotes(board.text()));
    };
    const bool is_box = !board.is_square_grid() && board.shape != Shape::hexagon;
    for (Phrase& phrase : term.phrases) {
        Atom& atom = phrase.atom;
        const std::string modifiers = term.chain_modifiers + phrase.modifiers;
        if (!is_box && atom.only_step.value_or(atom.leap).levels != 0) refuse("a third number");
        if (board.is_square_grid()) continue;
        if (atom.only_step && !is_box) atom.leap = hexagon_leap(*atom.only_step);
        if (const std::size_t at = modifiers.find_first_of("ozq"); at != std::string::npos)
            refuse(in_quotes(modifiers.substr(at, 1)));
        if (atom.oblique() && modifiers.find('n') != std::string::npos)
            refuse("'n' on an oblique leap");
        if (atom.to_half_way) refuse("'*'");
        if (atom.letter == 'U') refuse("'U'");
        if (atom.letter == '@') refuse("'@'");
    }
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
