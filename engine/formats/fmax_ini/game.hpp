#pragma once

// One game of an fmax.ini. fmax_file.cpp parses it, game_checks.cpp compares it with what Fairy-Max
// can play, and game_settings.cpp turns it into a definition.

#include <algorithm>
#include <string>
#include <vector>

#include "engine/formats/common/definition_builder.hpp"
#include "legwork/leg.hpp"

namespace legwork::fmax {

/// Pieces are numbered from 1, in the order of the file; 0 is an empty square.
using PieceNumber = int;

inline constexpr ByColour<PieceNumber> pawn_numbers{1, 2};
/// Two spare royals with this number or a higher one may not both be left attacked.
inline constexpr PieceNumber first_duple_number = 8;

[[nodiscard]] constexpr bool is_pawn(PieceNumber number) {
    return number == pawn_numbers[white] || number == pawn_numbers[black];
}

struct PieceLine {
    char letter = 'p';  // in lower case: in the file, case is only a hint to the evaluation
    int value = 0;
    std::vector<std::string> descriptors;
    SourceLocation where;
    /// The castling descriptors for which that side's piece starts too near the edge.
    ByColour<std::vector<std::string>> cramped;

    [[nodiscard]] bool royal() const { return value < 0; }
};

/// A game as the file writes it.
struct Game : ForeignGame {
    int zone = 1;  // the N of `8x8=N`
    ByColour<std::vector<PieceNumber>> arrays;
    std::vector<PieceLine> pieces;
    std::vector<PieceNumber> gated;  // the pieces that each side holds for gating

    [[nodiscard]] bool defines(PieceNumber number) const {
        return number >= 1 && number <= std::ssize(pieces);
    }
    [[nodiscard]] const PieceLine& piece(PieceNumber number) const { return pieces.at(number - 1); }
    [[nodiscard]] PieceLine& piece(PieceNumber number) { return pieces.at(number - 1); }
    [[nodiscard]] int starting_count(Colour colour, PieceNumber number) const {
        return static_cast<int>(std::ranges::count(arrays[colour], number));
    }
    /// Returns the rank on which the pawns start, counted from 1 on their own side.
    [[nodiscard]] int pawn_rank() const { return zone > 1 ? zone : zone < 0 ? 1 - zone : 2; }
    [[nodiscard]] int promotion_rank() const { return board.ranks + 1 - (zone > 1 ? zone : 1); }
};

/// Returns the compiled moves of a piece. Throws InputError at the piece's line.
[[nodiscard]] LegList legs_of(const Game& game, PieceNumber number);

/// Removes the castling descriptors by which Fairy-Max can never castle. Warns of them, and where
/// Fairy-Max and the notes in its fmax.ini disagree. Throws InputError for what Fairy-Max plays in
/// a way that a definition cannot state.
void check_game(Game& game);

/// Returns the definition. Adds to the game's warnings, and throws InputError.
[[nodiscard]] Setting game_settings(Game& game);

}  // namespace legwork::fmax
