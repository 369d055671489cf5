#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "legwork/generator.hpp"

namespace legwork::inline analysis {

/// A rule at work, in a move or in a position. Move generators go wrong in these.
enum class Feature : std::uint8_t {
    // Of a move.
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
    // Of a position.
    in_check,
    pin,
};

/// Words for a report, such as "discovered check".
[[nodiscard]] const char* feature_name(Feature feature);

/// What a move is, without regard to what it leads to. The move need not be legal.
[[nodiscard]] std::vector<Feature> apparent_features(const Position& position, const Move& move);

/// All features of a legal move.
[[nodiscard]] std::vector<Feature> move_features(const Generator& generator, Position& position,
                                                 const Move& move);

/// What constrains the side to move.
[[nodiscard]] std::vector<Feature> position_features(const Generator& generator,
                                                     Position& position);

/// Those of the position and of all its moves, each once.
[[nodiscard]] std::set<Feature> features_in_reach(const Generator& generator, Position& position);

/// Those that the rules have a key or a piece for.
[[nodiscard]] std::vector<Feature> features_of_rules(const Rules& rules);

}  // namespace legwork::inline analysis
