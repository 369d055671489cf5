#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/suite/suite.hpp"
#include "legwork/generator.hpp"

namespace legwork {

enum class FirstRank : std::uint8_t { one, zero, zero_on_ten_ranks };

enum class CastlingSpelling : std::uint8_t {
    uci,  // the king's destination, but king takes rook in Chess960
    king_takes_rook,
    king_destination,
    letters,  // O-O and O-O-O
    xboard,   // the king's destination, but O-O in Chess960
};

/// SFEN comes with USI's moves: `7g7f`, `P*5e`. UAI has `x5o/7/7/7/7/7/o5x x 0 1`, and the moves
/// `f1`, `a7c5` and `0000`.
enum class Notation : std::uint8_t { fen, sfen, uai };
enum class PromotionSpelling : std::uint8_t { lower_case, capital, equals };  // q, Q, =Q
enum class HandSpelling : std::uint8_t { brackets, slash, none };             // [Pp], /Pp
enum class PassSpelling : std::uint8_t { king_to_itself, at_signs, word };    // e1e1, @@@@, pass
enum class EnPassantSpelling : std::uint8_t { all_squares, one_square, square_and_victim };
enum class RightsSpelling : bool { files, x_fen };  // in Chess960: HAha, KQkq

/// How an engine writes positions and moves. The defaults are legwork's own.
struct Spelling {
    std::map<char, char> letters;  // from legwork's to the engine's, in lower case
    FirstRank first_rank = FirstRank::one;
    CastlingSpelling castling = CastlingSpelling::uci;
    EnPassantSpelling en_passant = EnPassantSpelling::all_squares;
    Notation notation = Notation::fen;
    PromotionSpelling promotion = PromotionSpelling::lower_case;
    HandSpelling hands = HandSpelling::brackets;
    PassSpelling pass = PassSpelling::king_to_itself;
    RightsSpelling chess960_rights = RightsSpelling::files;

    /// Returns why `fen` would lose some of the position, if it would.
    [[nodiscard]] std::optional<std::string> what_is_lost(const Position& position) const;
    /// Returns the FEN that the engine is sent, which has only the usual fields.
    [[nodiscard]] std::string fen(const Position& position) const;
    /// Rewrites a FEN of the engine's in legwork's letters and fields, as far as it can be read.
    [[nodiscard]] std::string usual_fen(const std::shared_ptr<const Rules>& rules,
                                        std::string text) const;
    [[nodiscard]] std::string move(const Position& position, const Move& move) const;
    /// Returns whether the engine can tell the move from the other legal ones by its text.
    [[nodiscard]] bool is_unambiguous(const Generator& generator, Position& position,
                                      const Move& played) const;

    /// Returns the piece as the engine's FEN has it.
    [[nodiscard]] std::string symbol(const Rules& rules, Piece piece) const;
    [[nodiscard]] std::string square(const Board& board, Square square) const;

    /// Rewrites an engine's moves as `spell` writes them, illegal ones as far as possible. Other
    /// common spellings, such as `e2-e4` and `Nf3`, are understood too. The list is emptied if it
    /// does not say which promotion is which.
    void read_moves(const Generator& generator, Position& position,
                    std::vector<MoveNodes>& moves) const;

    friend bool operator==(const Spelling&, const Spelling&) = default;
};

}  // namespace legwork
