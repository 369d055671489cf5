#pragma once

#include <optional>

#include "engine/piece_checks/arrangement.hpp"

namespace legwork {

/// An arrangement in which one of two pieces has a move to `to` that the other lacks, or has with
/// other en passant rights.
struct MoveDifference {
    Arrangement arrangement;
    Square to = 0;
    bool in_first = true;
};

struct Comparison {
    std::optional<MoveDifference> moves;
    bool same_castling = true;
    bool same_drops = true;

    [[nodiscard]] bool same() const { return !moves && same_castling && same_drops; }
};

/// Compares two pieces on every square of the board, moved and unmoved, among any other pieces.
/// How many paths make a move does not count. Throws InputError for a piece too large to analyse.
[[nodiscard]] Comparison compare_pieces(const Board& board, Colour colour, const LegList& first,
                                        const LegList& second);

}  // namespace legwork
