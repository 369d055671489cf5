#pragma once

#include <string>
#include <vector>

#include "engine/piece_checks/arrangement.hpp"
#include "legwork/input_error.hpp"
#include "legwork/rules.hpp"

namespace legwork {

/// Moves that two terms both make, or that one term makes by two paths.
struct Overlap {
    SourceLocation where;
    std::string first_term;
    std::string second_term;  // empty if the first overlaps itself
    bool always = false;      // neither path is ever open without the other
    Arrangement witness;
    Square to = 0;                  // of the move that the witness shows
    std::vector<Square> others_to;  // the terms' other such moves from the witness's square
};

struct PieceFindings {
    std::vector<Overlap> overlaps;
    std::vector<CastlingStep> repeated_castling;
    /// Terms that never move or add nothing, lone leaps, and the compilers' own warnings.
    std::vector<Diagnostic> warnings;
};

/// Checks a piece on every square, moved and unmoved, without playing a game. Throws InputError
/// if it has too many paths.
[[nodiscard]] PieceFindings check_piece(const Rules& rules, Piece piece);

/// The warnings alone. Of a piece with too many paths, only those of its compiler.
[[nodiscard]] std::vector<Diagnostic> piece_warnings(const Rules& rules, Piece piece);

}  // namespace legwork
