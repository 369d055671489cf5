#pragma once

#include <vector>

#include "legwork/generator.hpp"

namespace legwork {

/// Guesses what any engine's search thinks of a position, from material and short mates. A piece is
/// worth more the more squares it reaches on an empty board.
class Appraiser {
public:
    explicit Appraiser(Generator generator);

    /// Returns how far the side to move is ahead in material.
    [[nodiscard]] int balance(const Position& position) const;

    /// Returns how many other legal moves are about as good as `lure` would be if it were legal.
    /// The count stops above `at_most`.
    [[nodiscard]] int rivals_of(Position& position, const Move& lure, int at_most) const;

    /// Returns whether the opponent can force the end of the game within so many of its moves.
    [[nodiscard]] bool is_lost(Position& position, int moves = 2) const;

private:
    [[nodiscard]] int worth(Piece piece) const;
    [[nodiscard]] int gain_of(const Position& position, const Move& move) const;
    [[nodiscard]] bool mates(Position& position, const Move& move) const;
    /// Returns the gain, less that of the best reply within so many plies.
    [[nodiscard]] int outcome_of(Position& position, const Move& move, int plies) const;

    Generator generator_;
    std::vector<int> worths_;  // by `Piece::index()`
};

}  // namespace legwork
