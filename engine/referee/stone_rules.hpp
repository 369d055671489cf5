#pragma once

#include "engine/referee/kernel_rules.hpp"

namespace legwork {

// Each is in the order of the words of its key.
enum class PlacingRule : std::uint8_t { beside_friend, apart, enclosing, falling };
enum class FlipRule : std::uint8_t { enclosed, adjacent, adjacent_supported };
enum class WallRule : std::uint8_t { anywhere, moving, shot, origin, edge };

/// The rules of a game of stones, in which nothing captures and each side has one type of piece.
/// Each mechanism fills in its part. The default values describe a game without any mechanism.
struct StoneRules {
    /// What holds for a side whose stones are one particular piece.
    struct OfPiece {
        SquareSet drop_zone;
        bool is_endless = false;  // it is dropped without being in the hand
        int too_few = -1;         // the game ends if the side owns no more than this
        /// The game ends if the side has just moved, and has `goal_count` stones in `goal`, or a
        /// line of `row`.
        SquareSet goal;
        int goal_count = 1;
        int row = 0;
    };

    std::vector<OfPiece> pieces{Piece::index_limit};
    bool has_drops = false;
    std::optional<PlacingRule> placing;
    ByColour<SquareSet> opening;  // while one of these is vacant, they replace the placing rule
    std::optional<FlipRule> flipping;
    std::optional<WallRule> walls;
    ByColour<SquareSet> wall_zone;
    ByColour<PassRule> passing{};
    std::optional<Slot> passes;
    std::vector<Offset> row_steps;
    /// The game ends when no square within so many king's steps of a stone is vacant.
    std::optional<int> full_board_reach;
};

}  // namespace legwork
