#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/generator/generator.hpp"
#include "harness/suite/suite.hpp"

namespace legwork::harness {

enum class FirstRank : std::uint8_t { one, zero, zero_on_ten_ranks };

enum class CastlingSpelling : std::uint8_t {
    uci,  // the king's destination, but king takes rook in Chess960
    king_takes_rook,
    king_destination,
    letters,  // O-O and O-O-O
};

/// How an engine writes positions and moves. The defaults are legwork's own.
struct Spelling {
    std::map<char, char> letters;  // from ours to the engine's, in lower case
    FirstRank first_rank = FirstRank::one;
    CastlingSpelling castling = CastlingSpelling::uci;
    bool one_en_passant_square = false;

    /// The usual fields.
    [[nodiscard]] std::string fen(const Position& position) const;
    [[nodiscard]] std::string move(const Position& position, const Move& move) const;

    /// Rewrites an engine's moves as `spell` writes them, illegal ones as far as that can be done.
    void read_moves(const Generator& generator, Position& position,
                    std::vector<MoveNodes>& moves) const;

    friend bool operator==(const Spelling&, const Spelling&) = default;
};

/// The move without the legs that name its victims: `e2e3,e3e4` gives `e2e4`. An engine may spell
/// it so, and then alike with other moves between those squares.
[[nodiscard]] std::string spell_without_legs(const Position& position, const Move& move);

}  // namespace legwork::harness
