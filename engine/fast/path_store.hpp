#pragma once

#include <vector>

#include "engine/fast/bits.hpp"
#include "engine/legs/path.hpp"
#include "engine/referee/geometry.hpp"

namespace legwork::fast {

/// What a path may do on its destination.
using Uses = std::uint8_t;
inline constexpr Uses moves_quietly = 1;
inline constexpr Uses captures = 2;
inline constexpr Uses checks = 4;

/// A path that depends on occupancy alone, and changes no squares but its ends.
struct PlainPath {
    /// A square on the way.
    struct Blocker {
        Square square;
        bool must_be_full;
        friend auto operator<=>(const Blocker&, const Blocker&) = default;
    };

    std::vector<Blocker> blockers;  // in walking order
    Square to = 0;
    Uses uses = 0;
    bool opens_en_passant = false;
};

/// The paths of all pieces. The plain ones go into tables. The others stay here, and are tried one
/// by one on the mailbox: locust captures, hops over one colour only, and en passant.
class PathStore {
public:
    struct PiecePaths {
        /// By origin. Emptied once the tables are built.
        std::vector<std::vector<PlainPath>> plain;
        /// By origin: every path of an irregular or duplicating piece, else those for en passant.
        PathsByOrigin kept;
        /// Some path is not plain, so that the store alone knows the piece's moves and attacks.
        bool irregular = false;
    };

    explicit PathStore(const Rules& rules);
    /// Whether a sample of the paths shows that `expand` would fail, which spares the memory for
    /// it.
    [[nodiscard]] static bool is_far_too_large(const Rules& rules);
    /// Writes out all paths of a piece as `kept`. Returns null, or why tables cannot hold the
    /// piece, as a phrase that follows its name.
    [[nodiscard]] const char* expand(Piece piece);
    /// Moves the piece's plain paths from `kept` to `plain`.
    void separate_plain_paths(Piece piece);

    [[nodiscard]] const PiecePaths& of(Piece piece) const { return by_piece_[piece.index()]; }
    void forget_plain_paths(Piece piece) {
        by_piece_[piece.index()].plain = std::vector<std::vector<PlainPath>>();
    }

    /// Appends the moves that the kept paths make from a square, or only the en passant captures.
    void add_moves(const Position& position, Square from, Listing listing, bool en_passant_only,
                   MoveList& moves) const;
    [[nodiscard]] SquareSet passed_squares(const Position& position, const Move& move) const;

    // These two are for an irregular piece on `from`.
    [[nodiscard]] bool attacks(const Position& position, Square from, Square target) const;
    /// Returns the squares on which its attacks on the target depend.
    [[nodiscard]] SquareSet squares_involved(Piece piece, Square from, Square target) const;

private:
    const Rules* rules_;
    bool royals_survive_;
    std::size_t bytes_ = 0;
    std::vector<PiecePaths> by_piece_{Piece::index_limit};
};

}  // namespace legwork::fast
