#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <string>

// Random descriptions from the whole of both notations. Nearly all of them compile; a caller skips
// those that throw InputError.

namespace legwork {

/// Draws with the engine's raw numbers, so that a seed gives the same piece with any library.
class Dice {
public:
    explicit Dice(std::mt19937& random) : random_(random) {}

    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    bool one_in(int times) { return below(times) == 0; }
    std::string text(std::initializer_list<const char*> choices) {
        return choices.begin()[below(choices.size())];
    }
    int number(std::initializer_list<int> choices) {
        return choices.begin()[below(choices.size())];
    }

private:
    std::mt19937& random_;
};

class RandomXBetza {
public:
    explicit RandomXBetza(std::mt19937& random) : dice_(random) {}

    std::string term() {
        switch (dice_.below(12)) {
            case 0:
                return lame();
            case 1:
                return hopper();
            case 2:
                return curve();
            case 3:
            case 4:
                return multi_leg();
            case 5:
                return chain();
            case 6:
                return special();
            default:
                return plain();
        }
    }

private:
    /// Braces evaluate their parts in order, which operator+ does not.
    static std::string join(std::initializer_list<std::string> parts) {
        std::string text;
        for (const std::string& part : parts) text += part;
        return text;
    }

    std::string directions() {
        if (dice_.one_in(2)) return "";
        return dice_.text({"f", "b", "l", "r", "v", "s", "fl", "rf", "fs", "bs", "lv", "ffrr"});
    }
    std::string turn() {
        return dice_.text({"f", "f", "fs", "s", "b", "l", "fr", "bs", "v", "z", "fq"});
    }
    std::string modes() {
        if (dice_.one_in(2)) return "";
        return dice_.text({"m", "c", "m", "c", "mc", "ce", "mce", "mcd", "d", "mk", "t"});
    }
    std::string rarely(const char* letters) { return dice_.one_in(8) ? letters : ""; }
    std::string wrap() { return dice_.one_in(8) ? dice_.text({"o", "o", "oo"}) : ""; }
    std::string range() { return dice_.text({"", "", "", "", "0", "2", "3"}); }

    std::string plain() {
        if (dice_.one_in(8)) {
            return join({dice_.text({"fh", "lh", "hr", "hl"}), modes(), dice_.text({"N", "C"})});
        }
        return join({rarely("i"), directions(), modes(), wrap(),
                     dice_.text({"W", "F", "D", "A", "N", "H", "G", "C", "Z", "K", "R", "B", "Q",
                                 "R", "B", "NN", "FX", "DY"}),
                     range()});
    }

    std::string lame() {
        return join({dice_.text({"", "i"}), directions(), modes(), wrap(),
                     dice_.text({"nD", "nA", "nH", "nG", "nN", "nnD", "nnA", "nD0", "nA2", "nNN",
                                 "jD", "jA", "jD2", "jR", "jB4", "nW3", "W*"})});
    }

    std::string hopper() {
        return join({directions(), modes(), dice_.text({"p", "g"}), wrap(),
                     dice_.text({"R", "B", "Q", "R", "B", "N0", "W", "R3", "D0"})});
    }

    std::string curve() {
        return join({directions(), modes(), dice_.one_in(4) ? dice_.text({"p", "g"}) : "", wrap(),
                     dice_.text({"zB", "zF3", "zW4", "zN2", "qN", "qN3", "qK4", "qW"})});
    }

    std::string multi_leg() {
        std::string letters = join({rarely("i"), directions()});
        const int later_legs = dice_.one_in(4) ? 2 : 1;
        for (int leg = 0; leg < later_legs; ++leg) {
            letters +=
                join({dice_.text({"", "", "", "mp", "p", "g", "y", "c", "mc", "d", "tp", "cp"}),
                      wrap(), "a", turn(), rarely("i")});
        }
        return join({letters, dice_.text({"", "", "m", "c"}),
                     dice_.text({"W", "F", "K", "W", "F", "D", "N", "R", "B", "W2"})});
    }

    std::string chain() {
        const bool may_stop = dice_.one_in(2);
        return join({dice_.text({"", "", "f", "m", "c"}), "[",
                     may_stop ? "" : dice_.text({"", "p", "c", "mp"}),
                     dice_.text({"W", "F", "N", "D", "R"}), may_stop ? "?" : "-",
                     dice_.text({"", "", "b", "v"}), dice_.text({"R", "B", "W", "F", "N", "K2"}),
                     "]"});
    }

    std::string special() {
        return dice_.text({"ucR", "udW", "uN", "afucW", "abK", "cabK", "O", "mU", "kU", "caibR",
                           "(af)W", "(paf)2F", "f(mpaf)2D", "afs(afz)2W", "fcafmF", "caK"});
    }

    Dice dice_;
};

/// One to three terms. No castling or drops, which need a variant's rules.
inline std::string random_xbetza(std::mt19937& random) {
    RandomXBetza terms(random);
    std::string description;
    for (int left = 1 + Dice(random).below(3); left > 0; --left) description += terms.term();
    return description;
}

inline std::string descriptor_text(int step, std::uint32_t mode) {
    std::array<char, 8> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), mode, 16).ptr;
    return std::to_string(step) + ',' + std::string(digits.data(), end);
}

/// One descriptor for a piece that is not a pawn, other than castling.
inline std::string random_descriptor(std::mt19937& random) {
    Dice dice(random);
    const auto step = [&] {
        const int length = dice.number({1, 16, 15, 17, 1, 16, 15, 17, 2, 32, 14, 31, 33, 18, 34});
        return dice.one_in(2) ? length : -length;
    };
    if (dice.one_in(16)) return dice.text({"13,FFFFF207", "29,F207", "-47,FFFF0206", "-13,1205"});
    const int first = step();
    int mode = dice.number({0x7, 0x7, 0x3, 0x3, 0x5, 0x6, 0x1, 0x2});
    if (dice.one_in(2)) {
        mode = dice.number({0x70, 0x470, 0x30, 0x43, 0x443, 0x843, 0xC43, 0x13,  0x412, 0x50, 0xBA,
                            0xF8, 0xB8,  0xBC, 0x8B, 0x8BA, 0x4B8, 0x4BA, 0xCB8, 0xE4,  0xF4});
    }
    if ((mode & 0xF) != 4 && dice.one_in(8)) mode |= 0x100;
    if (!dice.one_in(3)) return descriptor_text(first, mode);
    const int second = step();
    if (dice.one_in(2)) return descriptor_text(first, mode) + ',' + std::to_string(second);
    return descriptor_text(first, static_cast<std::uint32_t>(first ^ second) << 12 | mode);
}

/// One to eight descriptors.
inline std::string random_fmax(std::mt19937& random) {
    std::string descriptors = random_descriptor(random);
    for (int left = Dice(random).below(8); left > 0; --left) {
        descriptors += ' ' + random_descriptor(random);
    }
    return descriptors;
}

/// Descriptors for White's pawn, to be compiled with `FmaxOptions::pawn`.
inline std::string random_fmax_pawn(std::mt19937& random) {
    Dice dice(random);
    const std::string push = dice.text({"-16,24", "-16,64", "-16,424 -16,24", "-16,C24 -16,24",
                                        "-15,24 -17,24", "-16,34", "-16,24,-15", "-15,E4"});
    return push + dice.text({" -16,6 -15,5 -17,5", " -16,5 -15,6 -17,6", " -16,6 -15,105 -17,105",
                             " -16,7 -15,7 -17,7", " -16,42 -15,1"});
}

}  // namespace legwork
