#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "legwork/board.hpp"

namespace legwork::xbetza {

/// The range of a ride that ends only at the edge or at a piece.
inline constexpr int no_limit = 0;

[[nodiscard]] constexpr bool among(std::string_view letters, char letter) {
    return letters.find(letter) != std::string_view::npos;
}

/// A capital letter with its suffixes and range.
struct Atom {
    char letter = 'W';
    Offset leap;             // one of its images, with 0 <= levels <= files <= ranks
    bool king_like = false;  // the leap is (0,1), and the diagonal steps count too
    bool slides = false;     // the letter itself has no limit: R, B and Q
    std::optional<int> written_range;
    bool to_half_way = false;
    std::optional<Offset> only_step;  // written in angle brackets: it has no other images

    [[nodiscard]] bool oblique() const {
        return (leap.files != 0 && leap.files != leap.ranks) ||
               (leap.levels != 0 && leap.levels != leap.ranks);
    }
    [[nodiscard]] int range() const { return written_range.value_or(slides ? no_limit : 1); }
};

inline constexpr std::array<Atom, 19> known_atoms{{
    {'W', {0, 1}},
    {'D', {0, 2}},
    {'H', {0, 3}},
    {'F', {1, 1}},
    {'A', {2, 2}},
    {'G', {3, 3}},
    {'N', {1, 2}},
    {'C', {1, 3}},
    {'L', {1, 3}},
    {'Z', {2, 3}},
    {'J', {2, 3}},
    {.letter = 'K', .leap = {0, 1}, .king_like = true},
    {.letter = 'Q', .leap = {0, 1}, .king_like = true, .slides = true},
    {.letter = 'R', .leap = {0, 1}, .slides = true},
    {.letter = 'B', .leap = {1, 1}, .slides = true},
    {'O'},
    {'U'},
    {'I'},
    {'@'},
}};

/// Returns the step with its parts made positive and put in the order of `Atom::leap`.
[[nodiscard]] Offset sorted_leap(Offset step);

/// Modifiers and the atom that they stand before.
struct Phrase {
    std::string modifiers;
    Atom atom;
    bool may_stop = true;  // false before a '-' in brackets
};

/// A term as it is written: one phrase, or a chain of them in brackets.
struct TermSyntax {
    std::string text;
    std::vector<Phrase> phrases;
    bool bracketed = false;
    std::string chain_modifiers;  // those before the bracket
};

/// Splits a description into its terms. Throws InputError.
[[nodiscard]] std::vector<TermSyntax> parse_terms(std::string_view description);

}  // namespace legwork::xbetza
