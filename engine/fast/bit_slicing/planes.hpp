#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "engine/fast/bits.hpp"
#include "engine/referee/geometry.hpp"

namespace legwork::fast {

/// A set of things that a square may hold, by `Piece::index()`.
using Contents = std::bitset<Piece::index_limit>;

/// A yes-or-no question about a square, such as "is it vacant?". A batch has one word for each
/// plane and square, with a bit set in each lane where the answer is yes.
using Plane = std::uint8_t;
using PlaneSet = std::uint16_t;
inline constexpr int max_planes = 16;

namespace plane {
inline constexpr Plane vacant = 0;
inline constexpr Plane enemy = 1;
inline constexpr Plane open = 2;       // vacant or enemy
inline constexpr Plane untouched = 3;  // no row or column has changed it
}  // namespace plane

/// Where a word lies in a batch. Every condition of a move is the AND of some words.
using WordIndex = std::uint16_t;

/// The most pieces that one move may put on the board, and that a whole batch may.
inline constexpr int max_arrivals_of_move = 4;
inline constexpr int max_arrivals = 64 * max_arrivals_of_move;

namespace word {
inline constexpr WordIndex all = 0;
inline constexpr WordIndex none = 1;
inline constexpr WordIndex below_limit = 2;                           // by type
inline constexpr WordIndex at_limit = below_limit + max_piece_types;  // by type
inline constexpr WordIndex file_has_room = at_limit + max_piece_types;
inline constexpr WordIndex check_mask = file_has_room + max_board_side;  // by square
inline constexpr WordIndex arrival = check_mask + max_fast_squares;  // where each moved piece is
inline constexpr WordIndex first_plane = arrival + max_arrivals;
inline constexpr int count = first_plane + max_planes * max_fast_squares;

/// Returns the word of a plane and square. Four planes lie side by side, since they change
/// together.
[[nodiscard]] constexpr WordIndex of(std::size_t plane, std::size_t square) {
    return static_cast<WordIndex>(first_plane + (plane / 4 * max_fast_squares + square) * 4 +
                                  plane % 4);
}
}  // namespace word

/// The planes of the batches in which one side is to move: the four common ones, and one for each
/// other question that a path asks, such as "may a cannon hop this?".
class Planes {
public:
    Planes(const Rules& rules, Colour side)
        : rules_(rules), friends_(pieces(side, rules.all_types())) {
        const Contents vacant = Contents().set(Piece{}.index());
        const Contents enemies = pieces(opponent(side), rules.all_types());
        for (const Contents& common : {vacant, enemies, vacant | enemies, Contents()}) add(common);
    }

    /// Returns the contents that offer the mover one of those rights.
    [[nodiscard]] Contents offering(Piece mover, Rights rights) const {
        Contents found;
        for (int index = 0; index < 2 * std::ssize(rules_.types) + 2; ++index)
            found[index] =
                (rights_offered_by(rules_, mover, Piece::with_index(index)) & rights) != 0;
        return found;
    }

    /// Returns the pieces of that colour and those types.
    [[nodiscard]] static Contents pieces(Colour colour, TypeSet types) {
        Contents contents;
        for (const PieceType type : types) contents.set(Piece(colour, type).index());
        return contents;
    }

    [[nodiscard]] const Contents& contents(Plane plane) const { return contents_[plane]; }
    [[nodiscard]] const Contents& friends() const { return friends_; }

    /// Returns the plane that is true of just those contents, and adds it if it is new. If there is
    /// no room, the result means nothing and `overflowed` becomes true.
    [[nodiscard]] Plane plane_of(const Contents& contents) {
        for (int plane = 0; plane < count(); ++plane) {
            if (plane != plane::untouched && contents_[plane] == contents)
                return static_cast<Plane>(plane);
        }
        overflowed_ |= count() == max_planes;
        if (!overflowed_) add(contents);
        return static_cast<Plane>(count() - 1);
    }

    [[nodiscard]] bool overflowed() const { return overflowed_; }

    [[nodiscard]] int count() const { return static_cast<int>(contents_.size()); }
    /// Returns the planes, other than `untouched`, that are true of a square with that content.
    [[nodiscard]] PlaneSet true_of(Piece content) const { return true_of_[content.index()]; }

private:
    void add(const Contents& contents) {
        for (std::size_t index = 0; index < true_of_.size(); ++index) {
            if (contents[index]) true_of_[index] |= 1 << count();
        }
        contents_.push_back(contents);
    }

    const Rules& rules_;
    Contents friends_;
    std::vector<Contents> contents_;
    std::array<PlaneSet, Piece::index_limit> true_of_{};
    bool overflowed_ = false;
};

/// The planes for the rights of one piece, each worked out once.
class PlanesOfPiece {
public:
    PlanesOfPiece(Planes& planes, Piece piece) : planes_(planes), piece_(piece) {}

    [[nodiscard]] const Contents& offering(Rights rights) {
        if (!offering_[rights]) offering_[rights] = planes_.offering(piece_, rights);
        return *offering_[rights];
    }
    [[nodiscard]] Contents offering(Rights rights, bool spares_royals) {
        return spares_royals ? offering(rights) & ~offering(may::capture_royal) : offering(rights);
    }
    [[nodiscard]] Plane plane_for(Rights rights) {
        return rights == may::move ? plane::vacant : planes_.plane_of(offering(rights));
    }

private:
    Planes& planes_;
    Piece piece_;
    std::array<std::optional<Contents>, 256> offering_;
};

[[nodiscard]] constexpr bool has_plane(PlaneSet planes, Plane plane) {
    return (planes >> plane & 1) != 0;
}

}  // namespace legwork::fast
