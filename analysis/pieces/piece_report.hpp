#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/piece_checks/arrangement.hpp"
#include "legwork/input_error.hpp"
#include "legwork/notation.hpp"

namespace legwork {

/// What `legwork piece` is asked. Messages refer to the fields by the names of its options.
struct PieceQuery {
    /// One piece, in exactly one of the two notations.
    struct Description {
        std::optional<std::string> betza;
        std::optional<std::string> fmax;

        [[nodiscard]] std::string text() const { return betza.value_or(fmax.value_or("")); }
    };
    /// The squares that one option fills, in lists such as "a1,b2".
    struct OtherPieces {
        const char* option;
        Content content;
        std::vector<std::string> lists;
    };

    Description piece;
    Description rival;  // if this is given, the two are compared
    FmaxOptions fmax;
    Board board;
    std::string from;  // empty for the centre
    std::array<OtherPieces, 4> others{{{"--friends", Content::friendly},
                                       {"--enemies", Content::enemy},
                                       {"--royals", Content::royal_enemy},
                                       {"--en-passant", Content::passed}}};
    bool unmoved = false;
    bool is_black = false;
    bool with_legs = false;
    bool as_json = false;
    bool in_colour = false;
};

struct PieceReport {
    std::string text;
    bool pieces_differ = false;
    std::vector<Diagnostic> warnings;
};

/// Draws the piece, or compares it with its rival. Throws InputError.
[[nodiscard]] PieceReport report_on_piece(const PieceQuery& query);

}  // namespace legwork
