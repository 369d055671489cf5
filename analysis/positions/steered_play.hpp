#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <vector>

#include "analysis/positions/features.hpp"

namespace legwork::inline analysis {

/// An endless series of positions from random games, which lean towards the kinds of move that
/// they have played least. A seed gives the same games on every machine.
class SteeredPlay {
public:
    SteeredPlay(Generator generator, const Position& start, std::uint64_t seed);

    /// The start at first, and then one move further each time. A finished or long game gives way
    /// to a new one. The caller may try moves on the position if it takes them back.
    Position& next();

    /// The moves from the start to the latest position.
    [[nodiscard]] const MoveList& line() const { return line_; }

private:
    /// Moves of one piece, by its index, with the same features.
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

}  // namespace legwork::inline analysis
