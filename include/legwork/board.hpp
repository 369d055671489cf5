#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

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

    /// With those that do not exist.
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
    /// On the first level.
    [[nodiscard]] constexpr Square at(int file, int rank) const {
        return static_cast<Square>(rank * files + file);
    }
    /// The square with the same file and rank.
    [[nodiscard]] constexpr Square on_level(Square square, int level) const {
        return static_cast<Square>(square + (level - level_of(square)) * files * ranks);
    }
    /// Whether it is a hole, or outside the outline. A position has a wall there.
    [[nodiscard]] constexpr bool is_hole(Square square) const {
        return (holes[square / 64] >> (square % 64) & 1) != 0;
    }
    constexpr void add_hole(Square square) {
        holes[square / 64] |= std::uint64_t{1} << (square % 64);
    }
    /// Whether its cells are squares, and no step changes the level.
    [[nodiscard]] constexpr bool is_square_grid() const {
        return shape == Shape::pair || (shape != Shape::hexagon && levels == 1);
    }

    /// Where the step leads, hole or not; `no_square` outside the outline.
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
    /// `no_square` if the step leaves the board.
    [[nodiscard]] constexpr Square step(Square from, Offset by) const {
        const Square to = shifted(from, by, false, shape == Shape::ring);
        return to == no_square || is_hole(to) ? no_square : to;
    }
    /// On a ring, the shorter way round.
    [[nodiscard]] constexpr Offset offset(Square from, Square to) const {
        int forward = height(to) - height(from);
        if (shape == Shape::ring)
            forward = (forward + ranks + (ranks - 1) / 2) % ranks - (ranks - 1) / 2;
        return {file_of(to) - file_of(from), forward, level_of(to) - level_of(from)};
    }

    /// A rank counted from the colour's own side, from 0. The function is its own inverse.
    [[nodiscard]] constexpr int relative_rank(Colour colour, int rank) const {
        return colour == white ? rank : ranks - 1 - rank;
    }
    /// The square that is to Black what this one is to White.
    [[nodiscard]] constexpr Square mirrored(Square square) const {
        const int file = file_of(square);
        if (!contains(file, rank_of(square))) return square;
        return on_level(at(file, length_of_file(file) - 1 - rank_of(square)),
                        shape == Shape::pair ? level_of(square) : levels - 1 - level_of(square));
    }
    /// Of a pair, the same square of the other board. Otherwise the square itself.
    [[nodiscard]] constexpr Square across(Square square) const {
        return shape == Shape::pair ? on_level(square, 1 - level_of(square)) : square;
    }
    /// The colour that a bishop keeps to: one of two or, on a hexagon, of three.
    [[nodiscard]] constexpr int shade_of(Square square) const {
        if (shape == Shape::hexagon) return height(square) % 3;
        return (file_of(square) + rank_of(square) + (is_square_grid() ? 0 : level_of(square))) % 2;
    }

    /// Such as "e4" or "b10"; in a box "Ac2", and on the second board of a pair "e4'".
    [[nodiscard]] std::string name(Square square) const;
    /// Nothing if the text names no square of this board. A hole has a name too.
    [[nodiscard]] std::optional<Square> parse_square(std::string_view text) const;
    /// As `parse_board` reads it.
    [[nodiscard]] std::string text() const;

    friend constexpr bool operator==(const Board&, const Board&) = default;

private:
    /// How many half cells further up than the middle file this one starts.
    [[nodiscard]] constexpr int stagger(int file) const {
        return shape != Shape::hexagon ? 0 : file < files / 2 ? files / 2 - file : file - files / 2;
    }
    /// In the unit of `Offset::ranks`.
    [[nodiscard]] constexpr int height(Square square) const {
        return shape == Shape::hexagon ? 2 * rank_of(square) + stagger(file_of(square))
                                       : rank_of(square);
    }
};

/// Reads "10x8" (files by ranks), "5x5x5" (by levels), "hexagon 6" (cells along a side),
/// "ring 4x16" or "pair 8x8". Throws InputError.
[[nodiscard]] Board parse_board(std::string_view text);

/// A board and an offset unpack into their files and ranks alone.
template <class T>
concept HasFilesAndRanks =
    std::is_same_v<std::remove_cvref_t<T>, Board> || std::is_same_v<std::remove_cvref_t<T>, Offset>;

template <std::size_t Index, HasFilesAndRanks T>
constexpr auto&& get(T&& value) {
    if constexpr (Index == 0) {
        return std::forward<T>(value).files;
    } else {
        return std::forward<T>(value).ranks;
    }
}

}  // namespace legwork

template <>
struct std::tuple_size<legwork::Board> : std::integral_constant<std::size_t, 2> {};
template <>
struct std::tuple_size<legwork::Offset> : std::integral_constant<std::size_t, 2> {};
template <std::size_t Index>
struct std::tuple_element<Index, legwork::Board> : std::type_identity<int> {};
template <std::size_t Index>
struct std::tuple_element<Index, legwork::Offset> : std::type_identity<int> {};
