#include "engine/notation/xbetza/directions.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdlib>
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
    switch (letter) {
        case 'f':
            return step.ranks;
        case 'b':
            return -step.ranks;
        case 'v':
            return std::abs(step.ranks);
        case 'r':
            return step.files;
        case 'l':
            return -step.files;
        default:
            return std::abs(step.files);
    }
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

}  // namespace legwork::xbetza
