#pragma once

#include <bit>
#include <cstdint>
#include <iterator>

#include "board.hpp"

namespace legwork {

/// An index into the piece types of a variant.
using PieceType = std::uint8_t;
inline constexpr int max_piece_types = 127;

/// What stands on a square: a coloured piece, a wall or nothing.
class Piece {
public:
    /// Every `index()` is below this.
    static constexpr int index_limit = 2 * max_piece_types + 2;

    constexpr Piece() = default;
    constexpr Piece(Colour colour, PieceType type)
        : index_(static_cast<std::uint8_t>(first_piece + 2 * type + colour)) {}
    [[nodiscard]] static constexpr Piece with_index(int index) {
        Piece piece;
        piece.index_ = static_cast<std::uint8_t>(index);
        return piece;
    }
    [[nodiscard]] static constexpr Piece wall() { return with_index(1); }

    [[nodiscard]] constexpr bool is_none() const { return index_ == 0; }
    [[nodiscard]] constexpr bool is_wall() const { return index_ == 1; }
    /// `colour()` and `type()` have a meaning only if this is true.
    [[nodiscard]] constexpr bool is_piece() const { return index_ >= first_piece; }
    [[nodiscard]] constexpr Colour colour() const { return static_cast<Colour>(index_ & 1); }
    [[nodiscard]] constexpr PieceType type() const {
        return static_cast<PieceType>((index_ - first_piece) >> 1);
    }
    [[nodiscard]] constexpr bool belongs_to(Colour side) const {
        return is_piece() && colour() == side;
    }
    [[nodiscard]] constexpr int index() const { return index_; }

    friend constexpr auto operator<=>(const Piece&, const Piece&) = default;

private:
    static constexpr int first_piece = 2;
    std::uint8_t index_ = 0;
};

/// A set of piece types. Iteration is in ascending order.
class TypeSet {
public:
    constexpr TypeSet() = default;
    [[nodiscard]] static constexpr TypeSet of(PieceType type) {
        return type < 64 ? TypeSet(bit(type), 0) : TypeSet(0, bit(type));
    }

    [[nodiscard]] constexpr bool contains(PieceType type) const {
        return ((type < 64 ? low_ : high_) & bit(type)) != 0;
    }
    /// False for a wall or an empty square.
    [[nodiscard]] constexpr bool contains(Piece piece) const {
        return piece.is_piece() && contains(piece.type());
    }
    /// Whether the piece is of that colour and of one of these types.
    [[nodiscard]] constexpr bool contains(Piece piece, Colour colour) const {
        return piece.belongs_to(colour) && contains(piece.type());
    }
    [[nodiscard]] constexpr bool empty() const { return (low_ | high_) == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
    constexpr void insert(PieceType type) { (type < 64 ? low_ : high_) |= bit(type); }
    constexpr void erase(PieceType type) { (type < 64 ? low_ : high_) &= ~bit(type); }

    constexpr TypeSet& operator|=(TypeSet other) { return *this = *this | other; }
    friend constexpr TypeSet operator|(TypeSet a, TypeSet b) {
        return {a.low_ | b.low_, a.high_ | b.high_};
    }
    friend constexpr TypeSet operator&(TypeSet a, TypeSet b) {
        return {a.low_ & b.low_, a.high_ & b.high_};
    }
    friend constexpr TypeSet operator-(TypeSet a, TypeSet b) {
        return {a.low_ & ~b.low_, a.high_ & ~b.high_};
    }
    friend constexpr bool operator==(TypeSet, TypeSet) = default;

    // The set is its own iterator: it holds the types still to come.
    [[nodiscard]] constexpr TypeSet begin() const { return *this; }
    [[nodiscard]] static constexpr std::default_sentinel_t end() { return {}; }
    constexpr PieceType operator*() const {
        if (low_ != 0) [[likely]]
            return static_cast<PieceType>(std::countr_zero(low_));
        return static_cast<PieceType>(64 + std::countr_zero(high_));
    }
    constexpr TypeSet& operator++() {
        if (low_ != 0) [[likely]] {
            low_ &= low_ - 1;
        } else {
            high_ &= high_ - 1;
        }
        return *this;
    }
    constexpr bool operator==(std::default_sentinel_t /*end*/) const { return empty(); }

private:
    constexpr TypeSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}
    static constexpr std::uint64_t bit(PieceType type) { return std::uint64_t{1} << (type % 64); }

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

}  // namespace legwork
