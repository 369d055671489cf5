#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace legwork {

enum Colour : std::uint8_t { white, black };
inline constexpr std::array<Colour, 2> colours{white, black};

[[nodiscard]] constexpr Colour opponent(Colour colour) {
    return static_cast<Colour>(colour ^ 1);
}
[[nodiscard]] constexpr const char* colour_name(Colour c) {
    return c == white ? "White" : "Black";
}

template <class T>
using ByColour = std::array<T, 2>;

/// (level * ranks + rank) * files + file, with a1 as 0.
using Square = std::uint16_t;
inline constexpr Square no_square = 0xFFFF;
inline constexpr int max_board_side = 26;
inline constexpr int max_squares = max_board_side * max_board_side;

/// A displacement as White sees the board: right, forward and up are positive. On a hexagon,
/// `ranks` counts half cells, since neighbouring files are staggered by one.
struct Offset {
    int files = 0;
    int ranks = 0;
    int levels = 0;

    friend constexpr auto operator<=>(const Offset&, const Offset&) = default;
    friend constexpr Offset operator+(Offset a, Offset b) {
        return {a.files + b.files, a.ranks + b.ranks, a.levels + b.levels};
    }
    friend constexpr Offset operator*(int times, Offset a) {
        return {times * a.files, times * a.ranks, times * a.levels};
    }
};

enum class Shape : std::uint8_t {
    rectangle,  // with several levels, a box
    hexagon,    // of hexagonal cells; each file starts at rank 0, and the middle one is longest
    ring,       // the last rank is next to the first
    pair,       // two rectangles, as levels between which no step leads
};

/// The size and shape of a board, and with them the meaning of a Square.
struct Board {
    int files = 8;
    int ranks = 8;
    int levels = 1;
    Shape shape = Shape::rectangle;
    int first_rank = 1;  // the number in the names of White's first squares
    bool slides_over_holes = false;
    std::array<std::uint64_t, (max_squares + 63) / 64> holes{};  // a bit for each square

    /// Returns the number of squares, including holes and cells outside a hexagon's outline.
    [[nodiscard]] constexpr int squares() const { return files * ranks * levels; }
    [[nodiscard]] constexpr int file_of(Square square) const { return square % files; }
    [[nodiscard]] constexpr int rank_of(Square square) const {
        return levels == 1 ? square / files : square / files % ranks;
    }
    [[nodiscard]] constexpr int level_of(Square square) const {
        return levels == 1 ? 0 : square / (files * ranks);
    }
    [[nodiscard]] constexpr int length_of_file(int file) const { return ranks - stagger(file); }
    /// Whether the place is within the board's outline. It may be a hole.
    [[nodiscard]] constexpr bool contains(int file, int rank) const {
        return file >= 0 && file < files && rank >= 0 && rank < length_of_file(file);
    }
    /// Returns the square with that file and rank on the first level.
    [[nodiscard]] constexpr Square at(int file, int rank) const {
        return static_cast<Square>(rank * files + file);
    }
    /// Returns the square with the same file and rank on another level.
    [[nodiscard]] constexpr Square on_level(Square square, int level) const {
        return static_cast<Square>(square + (level - level_of(square)) * files * ranks);
    }
    /// Whether the square is a hole, or outside the outline. A position has a wall there.
    [[nodiscard]] constexpr bool is_hole(Square square) const {
        return (holes[square / 64] >> (square % 64) & 1) != 0;
    }
    constexpr void add_hole(Square square) {
        holes[square / 64] |= std::uint64_t{1} << (square % 64);
    }
    /// Whether the board's cells are squares, and no step changes the level.
    [[nodiscard]] constexpr bool is_square_grid() const {
        return shape == Shape::pair || (shape != Shape::hexagon && levels == 1);
    }

    /// Returns where a step leads, even to a hole, or `no_square` outside the outline.
    [[nodiscard]] constexpr Square shifted(Square from, Offset by, bool wraps_files,
                                           bool wraps_ranks) const {
        const auto wrapped = [](int place, int size) { return (place % size + size) % size; };
        int file = file_of(from) + by.files;
        int rank = rank_of(from) + by.ranks;
        const int level = level_of(from) + by.levels;
        if (shape == Shape::hexagon) rank = (height(from) + by.ranks - stagger(file)) >> 1;
        if (wraps_files) file = wrapped(file, files);
        if (wraps_ranks) rank = wrapped(rank, ranks);
        if (!contains(file, rank) || level < 0 || level >= levels) return no_square;
        return on_level(at(file, rank), level);
    }
    /// Returns where a step leads, or `no_square` if it leaves the board or ends on a hole.
    [[nodiscard]] constexpr Square step(Square from, Offset by) const {
        const Square to = shifted(from, by, false, shape == Shape::ring);
        return to == no_square || is_hole(to) ? no_square : to;
    }
    /// Returns the displacement between two squares; on a ring, the shorter way round.
    [[nodiscard]] constexpr Offset offset(Square from, Square to) const {
        int forward = height(to) - height(from);
        if (shape == Shape::ring)
            forward = (forward + ranks + (ranks - 1) / 2) % ranks - (ranks - 1) / 2;
        return {file_of(to) - file_of(from), forward, level_of(to) - level_of(from)};
    }

    /// Converts between a rank and its distance from that colour's own edge, both from 0.
    [[nodiscard]] constexpr int relative_rank(Colour colour, int rank) const {
        return colour == white ? rank : ranks - 1 - rank;
    }
    /// Returns the square that is to Black what this one is to White.
    [[nodiscard]] constexpr Square mirrored(Square square) const {
        const int file = file_of(square);
        if (!contains(file, rank_of(square))) return square;
        return on_level(at(file, length_of_file(file) - 1 - rank_of(square)),
                        shape == Shape::pair ? level_of(square) : levels - 1 - level_of(square));
    }
    /// Returns the same square of the other board of a pair. On other boards, returns the square.
    [[nodiscard]] constexpr Square across(Square square) const {
        return shape == Shape::pair ? on_level(square, 1 - level_of(square)) : square;
    }
    /// Returns the square's colour, to which a bishop keeps: one of two or, on a hexagon, of three.
    [[nodiscard]] constexpr int shade_of(Square square) const {
        if (shape == Shape::hexagon) return height(square) % 3;
        return (file_of(square) + rank_of(square) + (is_square_grid() ? 0 : level_of(square))) % 2;
    }

    /// Returns a name such as "e4" or "b10"; in a box "Ac2", and on a pair's second board "e4'".
    [[nodiscard]] std::string name(Square square) const;
    /// Returns nothing if the text names no square of this board. A hole has a name too.
    [[nodiscard]] std::optional<Square> parse_square(std::string_view text) const;
    /// Returns the size and shape as `parse_board` reads them.
    [[nodiscard]] std::string text() const;

    friend constexpr bool operator==(const Board&, const Board&) = default;

private:
    /// Returns how many half cells further up than the middle file this file starts.
    [[nodiscard]] constexpr int stagger(int file) const {
        return shape != Shape::hexagon ? 0 : file < files / 2 ? files / 2 - file : file - files / 2;
    }
    /// Returns how far up the board the square is, in the unit of `Offset::ranks`.
    [[nodiscard]] constexpr int height(Square square) const {
        return shape == Shape::hexagon ? 2 * rank_of(square) + stagger(file_of(square))
                                       : rank_of(square);
    }
};

/// Reads "10x8" (files by ranks), "5x5x5" (by levels), "hexagon 6" (cells along a side),
/// "ring 4x16" or "pair 8x8". Throws InputError.
[[nodiscard]] Board parse_board(std::string_view text);

}  // namespace legwork
