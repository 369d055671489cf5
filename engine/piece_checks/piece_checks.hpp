#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/piece_checks/arrangement.hpp"
#include "legwork/generator.hpp"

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
    /// Terms that never move or add nothing, leaps without a mirror image, and the warnings of
    /// `compile_xbetza` and `compile_fmax`.
    std::vector<Diagnostic> warnings;
};

/// Checks a piece on every square, moved and unmoved, without playing a game. Throws InputError
/// if it has too many paths.
[[nodiscard]] PieceFindings check_piece(const Rules& rules, Piece piece);

/// Returns only the warnings. A piece with too many paths gets only those about its notation.
[[nodiscard]] std::vector<Diagnostic> piece_warnings(const Rules& rules, Piece piece);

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

/// Returns the FEN of a position of the variant in which the overlap's move is legal and is
/// generated more than once: its arrangement, with real pieces and the royal ones added. Returns
/// nothing if none was found.
[[nodiscard]] std::optional<std::string> witness_position(const Generator& generator, Piece piece,
                                                          const Overlap& overlap);

/// Returns the squares that the piece can ever reach from `starts`, in one move or more.
[[nodiscard]] SquareSet destinations_from(const Rules& rules, Piece piece, const SquareSet& starts);

}  // namespace legwork
