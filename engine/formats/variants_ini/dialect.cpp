#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/common/definition_builder.hpp"
#include "engine/formats/variants_ini/ini_syntax.hpp"
#include "engine/notation/xbetza/syntax.hpp"

namespace legwork {
namespace {

using xbetza::among;

/// The leaps that each capital stands for.
const std::map<char, std::string> dialect_atoms{
    {'W', "W"}, {'F', "F"}, {'D', "D"}, {'N', "N"}, {'A', "A"}, {'H', "H"},  {'C', "C"}, {'G', "G"},
    {'Z', "Z"}, {'L', "C"}, {'J', "Z"}, {'R', "W"}, {'B', "F"}, {'K', "WF"}, {'Q', "WF"}};
/// Returns the leap of an atom, with its long component in `ranks`.
Offset dialect_leap(char atom) {
    return std::ranges::find(xbetza::known_atoms, atom, &xbetza::Atom::letter)->leap;
}

/// A leap's eight mirror images, each as the directions of its short and its long component.
/// Fairy-Stockfish applies direction letters to every atom as if it were oblique.
constexpr std::string_view clockwise_images = "rf br lb fl";
constexpr std::string_view all_images = "rf br lb fl lf fr rb bl";

/// Returns whether two direction letters, such as "ff" or "fl", select the image.
bool selects_image(const std::string& selector, const std::string& image) {
    const char first = selector[0];
    const char second = selector[1];
    const bool names_long_side =
        second == image[1] || second == (among("fb", image[1]) ? 'v' : 's');
    if (first == second) return names_long_side;
    if (first == 'h') return second == (has_word(clockwise_images, image) ? 'r' : 'l');
    if (second == 'h') return among(image, first);
    return first == image[0] && names_long_side;
}

enum class Travel : std::uint8_t { leap, lame, ride, hop, grasshop };

/// The moves of one atom with one way to travel and one mode.
struct MoveClass {
    bool initial;
    char atom;
    Travel travel;
    int range;  // 0 is no limit
    char mode;

    friend auto operator<=>(const MoveClass&, const MoveClass&) = default;
};

/// Each class with its directions, in XBetza's letters.
using DialectMoves = std::map<MoveClass, std::set<std::string>>;

bool pairs_up(char first, char second) {
    return first == second || (among("fbvh", first) && among("lrsh", second)) ||
           (among("lrsh", first) && among("fbvh", second));
}

std::set<std::string> directions_of(char atom, std::vector<std::string> selectors,
                                    bool split_pairs) {
    for (std::size_t index = split_pairs ? selectors.size() : 0; index-- > 0;) {
        selectors.emplace_back(2, selectors[index][1]);
        selectors[index][1] = selectors[index][0];
    }
    const Offset leap = dialect_leap(atom);
    std::set<std::string> directions;
    for (std::string image : words(all_images)) {
        const auto selects = [&](const std::string& selector) {
            return selects_image(selector, image);
        };
        if (!selectors.empty() && std::ranges::none_of(selectors, selects)) continue;
        if (leap.files == 0) image.erase(0, 1);
        if (leap.files == leap.ranks) std::ranges::sort(image);
        directions.insert(image);
    }
    return directions;
}

class DialectReader {
public:
    DialectReader(std::string_view text, std::vector<std::string>& ignored)
        : text_(text), ignored_(ignored) {}

    DialectMoves read() {
        while (next_ < text_.size()) {
            const char letter = text_[next_++];
            if (dialect_atoms.contains(letter)) {
                read_atom(letter, std::exchange(modifiers_, ""), std::exchange(selectors_, {}));
            } else if (among("fbvlrsh", letter)) {
                selectors_.push_back({letter, pairs_up(letter, peek()) ? text_[next_++] : letter});
            } else if (among("mcpgnie", letter)) {
                modifiers_ += letter;
            } else {
                ignored_.push_back(in_quotes({&letter, 1}));
            }
        }
        return moves_;
    }

private:
    [[nodiscard]] char peek() const { return next_ < text_.size() ? text_[next_] : ' '; }

    void read_atom(char letter, const std::string& modifiers,
                   const std::vector<std::string>& selectors) {
        const auto has = [&](char modifier) { return among(modifiers, modifier); };
        std::string modes = modifiers;
        std::erase_if(modes, [](char c) { return !among("mc", c); });
        bool rides = letter == 'R' || letter == 'B' || letter == 'Q';
        int range = has('g') ? 1 : 0;
        if (is_digit(peek()) || peek() == letter) {
            rides = true;
            if (const char suffix = text_[next_++]; is_digit(suffix)) range = suffix - '0';
        }
        Travel travel = rides ? Travel::ride : has('n') ? Travel::lame : Travel::leap;
        if (has('p') || has('g')) travel = range == 1 ? Travel::grasshop : Travel::hop;
        if (has('n') && travel != Travel::lame) ignored_.emplace_back("'n' on a rider or hopper");
        const std::string& atoms = dialect_atoms.at(letter);
        for (const char atom : atoms) {
            const char* supported = travel == Travel::lame   ? "DANZ"
                                    : travel == Travel::ride ? "WFN"
                                                             : "WF";
            if (travel != Travel::leap && !among(supported, atom)) {
                ignored_.push_back(in_quotes({&letter, 1}) + ", which cannot be lame, ride or hop");
                continue;
            }
            const bool split_pairs = atoms.size() == 1 && dialect_leap(atom).files == 0;
            for (const char mode : modes.empty() ? "mc" : modes) {
                if (has('i') && mode == 'c') {
                    if (!modes.empty()) ignored_.emplace_back("a capture as a first move");
                    continue;
                }
                moves_[{has('i'), atom, travel, range, mode}].merge(
                    directions_of(atom, selectors, split_pairs));
            }
        }
    }

    std::string_view text_;
    std::vector<std::string>& ignored_;
    std::size_t next_ = 0;
    std::string modifiers_;  // those since the last atom, but for directions
    std::vector<std::string> selectors_;
    DialectMoves moves_;
};

/// In Fairy-Stockfish, two ways of riding along one kind of line take on each other's directions
/// and range.
void refuse_blended_riders(const DialectMoves& moves) {
    for (const auto& [first, first_directions] : moves) {
        for (const auto& [second, second_directions] : moves) {
            const bool both_ride = first.travel >= Travel::ride && second.travel > first.travel;
            if (!both_ride || first.atom != second.atom || first.mode != second.mode ||
                first.initial != second.initial) {
                continue;
            }
            const auto reach = [](const MoveClass& c) {
                return c.travel == Travel::grasshop ? 0 : c.range;
            };
            if (first_directions != second_directions || reach(first) != reach(second)) {
                throw InputError(
                    "sliding and hopping along the same lines, with different "
                    "directions or ranges, is not supported");
            }
        }
    }
}

/// A lame oblique leap is a step along its long side, then diagonal ones.
std::string lame_oblique_term(const MoveClass& move, const std::string& direction,
                              const std::string& modes) {
    const bool is_clockwise = has_word(clockwise_images, direction);
    const std::string turn =
        direction.empty() ? "afs" : direction.substr(1) + (is_clockwise ? "afr" : "afl");
    return (move.initial ? "i" : "") + turn + (move.atom == 'Z' ? "af" : "") + modes + "W";
}

std::string xbetza_term(const MoveClass& move, const std::string& direction,
                        const std::string& modes) {
    const Offset leap = dialect_leap(move.atom);
    const bool straight = leap.files == 0 || leap.files == leap.ranks;
    if (move.travel == Travel::lame && !straight) return lame_oblique_term(move, direction, modes);
    const std::string start = (move.initial ? "i" : "") + direction + modes;
    const std::string atom(1, move.atom);
    const std::string rider = atom + std::to_string(move.range);
    // Any straight first move can be taken en passant on the squares that it passes.
    const bool opens = move.initial && straight;
    switch (move.travel) {
        case Travel::leap:
            return start + atom + (opens && leap.ranks > 1 ? start + "n" + atom : "");
        case Travel::lame:
            return start + "n" + atom;
        case Travel::ride:
            return move.range == 1 ? start + atom : start + (opens ? "n" : "") + rider;
        case Travel::hop:
            return start + "p" + (move.atom == 'W' ? "R" : "B") +
                   (move.range == 0 ? "" : std::to_string(move.range));
        case Travel::grasshop:
            return start + "g" + (move.atom == 'W' ? "R" : "B");
    }
    return "";
}

}  // namespace

std::string xbetza_from_dialect(std::string_view description, bool takes_en_passant,
                                std::vector<std::string>& ignored) {
    const DialectMoves moves = DialectReader(description, ignored).read();
    refuse_blended_riders(moves);
    std::string text;
    std::string previous;
    for (const auto& [move, directions] : moves) {
        MoveClass other = move;
        other.mode = move.mode == 'm' ? 'c' : 'm';
        const bool both_modes = moves.contains(other) && moves.at(other) == directions;
        if (both_modes && move.mode == 'c') continue;
        // With both modes, the quiet move would take the place of any capture en passant.
        std::string modes = both_modes ? "" : std::string(1, move.mode);
        if (modes == "c" && takes_en_passant) modes += 'e';
        const bool goes_every_way = directions == directions_of(move.atom, {}, false);
        for (const std::string& direction :
             goes_every_way ? std::set<std::string>{""} : directions) {
            const std::string term = xbetza_term(move, direction, modes);
            // FF0 has the moves of both F and F0, and stored journals have it without a space.
            const bool may_join = previous.size() == 1 && term == previous + "0";
            if (may_join) {
                text += term;
            } else {
                append_term(text, term);
            }
            previous = term;
        }
    }
    return text;
}

}  // namespace legwork
