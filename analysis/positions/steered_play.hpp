#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <vector>

#include "analysis/positions/features.hpp"

namespace legwork {

/// An endless series of positions from random games, which lean towards the kinds of move that
/// they have played least. A seed gives the same games on every machine.
class SteeredPlay {
public:
    SteeredPlay(Generator generator, const Position& start, std::uint64_t seed);

    /// Returns the start position at first, and then plays one move for each call. A new game
    /// starts when one is over or long. The caller may try moves on the position if it takes them
    /// back.
    Position& next();

    /// Returns the moves from the start to the latest position.
    [[nodiscard]] const MoveList& line() const { return line_; }

private:
    /// A class of moves: the index of the piece, and the features of the move.
    using Theme = std::pair<int, std::vector<Feature>>;

    void begin_game();
    [[nodiscard]] Move choose(MoveList moves);
    [[nodiscard]] std::uint64_t weight_of(const Theme& theme);
    [[nodiscard]] std::uint64_t below(std::uint64_t limit) { return random_() % limit; }

    Generator generator_;
    Position position_;
    MoveList line_;
    std::mt19937_64 random_;  // its output is standardised, unlike that of the distributions
    std::map<Theme, std::uint64_t> times_played_;
    std::size_t game_length_ = 0;  // 0 before the first game
    bool keeps_castling_rights_ = false;
};

}  // namespace legwork
