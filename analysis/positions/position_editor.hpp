#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <utility>
#include <vector>

#include "analysis/positions/reachability.hpp"

namespace legwork {

[[nodiscard]] SquareSet royal_squares(const Position& position, Colour side);
[[nodiscard]] SquareSet all_pieces(const Position& position);
[[nodiscard]] SquareSet squares_around(const Board& board, Square centre);

/// Makes random changes to positions, with only the pieces and squares that play can lead to. A
/// seed gives the same changes on every machine. A change that finds no room is left out.
class PositionEditor {
public:
    PositionEditor(Generator generator, const Position& start, std::uint64_t seed)
        : generator_(std::move(generator)), material_(generator_, start), random_(seed) {}

    [[nodiscard]] const Material& material() const { return material_; }

    /// Returns a random number below the limit.
    [[nodiscard]] std::size_t below(std::size_t limit) { return random_() % limit; }
    [[nodiscard]] Colour any_colour() { return colours.at(below(2)); }
    /// Returns `no_square` if the set is empty.
    [[nodiscard]] Square any_of(const SquareSet& squares);
    template <class Item>
    [[nodiscard]] const Item& any_of(const std::vector<Item>& items) {
        return items.at(below(items.size()));
    }
    /// Unlike std::shuffle, this gives the same order with every standard library.
    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    void add_piece(Position& position, Colour colour, const SquareSet& squares);
    void add_to_hand(Position& position);
    void relocate(Position& position, Square from, const SquareSet& squares);
    /// Adds a piece that attacks the target. If it gives check, another piece is put in between.
    void aim_at(Position& position, Square target, Piece piece);
    void aim_at(Position& position, Square target, Colour attacker);
    /// Puts a royal piece on one side of the square, and on the other an enemy that points at it.
    void line_up(Position& position, Square middle);
    /// Takes most escape squares from a royal piece, so that a check is mate or nearly so.
    void hem_in(Position& position, Colour side);

protected:
    [[nodiscard]] std::optional<Piece> spare_piece(const Position& position, Colour colour);

    Generator generator_;
    Material material_;

private:
    std::mt19937_64 random_;
};

}  // namespace legwork
