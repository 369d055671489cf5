#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "legwork/board.hpp"
#include "legwork/input_error.hpp"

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
    /// Castling steps among them for which only the other side's piece starts with room.
    ByColour<std::vector<std::string>> cramped;

    [[nodiscard]] bool royal() const { return value < 0; }
};

/// A game as the file writes it.
struct Game {
    SourceLocation where;
    Board board;
    int zone = 1;  // the N of `8x8=N`
    ByColour<std::vector<PieceNumber>> arrays;
    std::vector<PieceLine> pieces;
    std::vector<Diagnostic> warnings;
    std::vector<Diagnostic> open_points;  // where a bug of the program changes its moves

    [[nodiscard]] bool defines(PieceNumber number) const {
        return number >= 1 && number <= std::ssize(pieces);
    }
    [[nodiscard]] const PieceLine& piece(PieceNumber number) const { return pieces.at(number - 1); }
    [[nodiscard]] PieceLine& piece(PieceNumber number) { return pieces.at(number - 1); }
    [[nodiscard]] int starting_count(Colour colour, PieceNumber number) const;
    /// Counted from the own side, from 1.
    [[nodiscard]] int pawn_rank() const { return zone > 1 ? zone : zone < 0 ? 1 - zone : 2; }
    [[nodiscard]] int promotion_rank() const { return board.ranks + 1 - (zone > 1 ? zone : 1); }
};

/// Reads the game at the start of `text`, which begins at `start` in its file. Whatever follows
/// the list of pieces is ignored, as Fairy-Max ignores it. Throws InputError.
[[nodiscard]] Game parse_game(std::string_view text, const SourceLocation& start);

}  // namespace legwork::fmax
