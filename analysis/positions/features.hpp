#pragma once

#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

#include "legwork/generator.hpp"

namespace legwork {

/// A rule at work, in a move or in a position. Move generators go wrong in these.
enum class Feature : std::uint8_t {
    // A move has these.
    capture,
    distant_capture,  // takes a piece off its destination, other than en passant
    castler_capture,  // takes a piece that could still castle
    opens_en_passant,
    en_passant,
    castling,
    promotion,
    drop,
    placement,  // gates a piece or leaves a wall
    pass,
    check,
    discovered_check,  // a piece other than the mover gives it
    ending,            // a rule other than mate or stalemate ends the game
    // A position has these.
    in_check,
    pin,
};

/// Returns words for a report, such as "discovered check".
[[nodiscard]] const char* feature_name(Feature feature);

/// Returns the features that show without playing the move, which need not be legal.
[[nodiscard]] std::vector<Feature> apparent_features(const Position& position, const Move& move);

/// Returns all features of a legal move.
[[nodiscard]] std::vector<Feature> move_features(const Generator& generator, Position& position,
                                                 const Move& move);

/// Returns whether the side to move is not in check, but would be without one of its pieces.
[[nodiscard]] bool has_pinned_piece(const Generator& generator, Position& position);

/// Returns the features of the position and of all its moves.
[[nodiscard]] std::set<Feature> features_in_reach(const Generator& generator, Position& position);

/// Returns the features that the variant has a rule or a piece for.
[[nodiscard]] std::vector<Feature> features_of_rules(const Rules& rules);

/// Returns the squares that a move's text names, in order. On a pair of boards, they are squares of
/// the board on which the moving piece stands.
[[nodiscard]] std::vector<Square> squares_named(const Position& position, std::string_view move);

/// Returns the squares of that side's pieces that are not royal.
[[nodiscard]] inline SquareSet non_royal_squares(const Position& position, Colour side) {
    return position.squares(side) - position.squares(side, position.rules().royals[side]);
}

}  // namespace legwork
