#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "board.hpp"

namespace legwork {

/// What a leg may end on, and what it does there. A square offers some rights and a leg holds
/// some; the leg can end on the square if they share one.
using Rights = std::uint8_t;

namespace may {
inline constexpr Rights move = 1;            // an empty square
inline constexpr Rights capture = 2;         // an enemy, which is removed
inline constexpr Rights capture_royal = 4;   // a royal enemy, which is removed
inline constexpr Rights capture_friend = 8;  // a friend, which is removed
inline constexpr Rights en_passant = 16;     // an empty square that the enemy has just passed
inline constexpr Rights hop_friend = 32;     // hops leave the piece standing; never on a last leg
inline constexpr Rights hop_enemy = 64;
inline constexpr Rights hop_wall = 128;

inline constexpr Rights hop = hop_friend | hop_enemy | hop_wall;
inline constexpr Rights remove = capture | capture_royal | capture_friend;
/// A leg with all of these ends on any square without looking at it.
inline constexpr Rights ignore = move | hop;
}  // namespace may

inline constexpr std::uint8_t unlimited_steps = 255;

/// The most pieces that one move can remove from squares other than its destination.
inline constexpr int max_victims = 6;

/// The compilers refuse a description that needs more legs than these.
inline constexpr int max_legs_in_path = 128;
inline constexpr int max_legs_in_piece = 100'000;

/// One straight stretch of a move. Every square it lands on before its last must be empty.
/// A path is a run of legs, down to one with none remaining; a xiangqi horse has 8 paths of 2.
struct Leg {
    Offset step;
    std::uint8_t min_steps = 1;
    std::uint8_t max_steps = 1;
    Rights rights = 0;
    std::uint16_t remaining = 0;  // legs after this one in its path; skipped when this one fails

    // A wrapping leg that comes round to where it began goes no further, and ends there only if
    // the square is occupied.
    bool wraps_files = false;
    bool wraps_ranks = false;
    bool to_half_way = false;       // range: to the last rank of the own half, at least one step
    bool repeats_length = false;    // as many steps as the latest sliding leg took
    bool origin_blocks = false;     // the mover's own square holds a friend, instead of nothing
    bool opens_en_passant = false;  // the squares that it passes can be used for en passant
    bool unloads = false;           // the piece taken on the destination goes to this leg's start
    bool spares_royals = false;     // on a last leg: it does not capture a royal piece

    // These describe the whole path, and stand on its first leg.
    bool first_move_only = false;
    std::uint8_t later_move_rank =
        0;                    // if set, only after the first move, from this own rank (1..)
    bool same_route = false;  // it ends where the path before it does, as the same move
    std::uint16_t term = 0;   // the term or descriptor of the description that gave it

    bool induces = false;  // it ends on a friend; such paths become an `Induction`

    /// Whether it may take a piece and go on, as a locust or a lion does.
    [[nodiscard]] bool takes_on_the_way() const {
        return remaining != 0 && (rights & may::remove) != 0;
    }

    friend auto operator<=>(const Leg&, const Leg&) = default;
};

/// A way to castle that a description gives its piece.
struct CastlingStep {
    int files = 0;          // how far the piece goes; negative is to White's left
    int partner_inset = 0;  // squares between the partner and the edge of the board

    friend bool operator==(const CastlingStep&, const CastlingStep&) = default;
};

/// Where a description lets its piece be dropped.
struct DropTerm {
    int first_rank = 0;  // counted from the own back rank, from 0, both included
    int last_rank = 0;
    int per_file = 0;  // the most such pieces after the drop; 0 is no limit
    int per_square_colour = 0;
    int per_board = 0;

    friend bool operator==(const DropTerm&, const DropTerm&) = default;
};

/// Moves that pass between a piece and a friend: XBetza's `x`. Each part is one path.
struct Induction {
    std::vector<Leg> to_friend;
    /// What the friend may then play. If it is empty, the piece borrows the friend's moves.
    std::vector<Leg> relayed;
};

/// One term or descriptor of a description, for messages.
struct Term {
    std::string text;
    bool castles_or_drops = false;      // or gives other moves that are not legs of this piece
    std::vector<std::string> warnings;  // where it does not mean what its author may expect
    bool hops_any_number = false;       // its legs ignore what stands in their way
};

/// The one form of a piece, whichever notation described it.
struct LegList {
    std::vector<Leg> legs;
    std::vector<CastlingStep> castling;
    std::vector<DropTerm> drops;
    std::vector<Term> terms;
    std::vector<Induction> inductions;
    Rights imitates = 0;  // XBetza's `I`: how it may use the moves of the piece that moved last
};

/// Returns the list turned by 180 degrees, which is how Black plays White's piece.
[[nodiscard]] LegList turned_round(LegList list);

/// Splits a piece's legs into those of each path.
[[nodiscard]] std::vector<std::span<const Leg>> split_paths(std::span<const Leg> legs);

/// The piece that is about to move.
struct Mover {
    Square square = 0;
    Colour colour = white;  // decides only which half of the board is its own
    bool has_first_move = false;
};

}  // namespace legwork
