#pragma once

#include <cstdint>
#include <vector>

#include "legwork/generator.hpp"

namespace legwork {

/// A position that differs from another in one field of its FEN.
struct Neighbour {
    enum class Field : std::uint8_t {
        side_to_move,
        castling,
        en_passant,
        hand,
        promoted_mark,
        other_state,  // such as gates, or the checks that are left
        board,
    };

    Field field;
    Position position;
};

/// Returns the neighbours that have less than the position has, or the other side to move. They are
/// as their plain FENs give them, and have no check that the position does not have.
[[nodiscard]] std::vector<Neighbour> neighbours_of(const Generator& generator,
                                                   const Position& position);

}  // namespace legwork
