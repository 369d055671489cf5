#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/fast/bits.hpp"
#include "engine/legs/path.hpp"
#include "engine/referee/geometry.hpp"
#include "engine/rules/alike_pieces.hpp"

namespace legwork::fast {

/// What a path may do on its destination.
using Uses = std::uint8_t;
inline constexpr Uses moves_quietly = 1;
inline constexpr Uses captures = 2;
inline constexpr Uses checks = 4;

/// A path that depends on occupancy alone, and changes no squares but its ends.
struct PlainPath {
    WideBits blockers{};  // the squares on the way
    WideBits screens{};   // those of them that must be full; the others must be empty
    std::uint8_t blocker_count = 0;
    Square first_blocker = no_square;
    Square to = 0;
    Uses uses = 0;
    bool opens_en_passant = false;
};

/// The paths of all pieces. The plain ones go into tables. The others stay here, and are tried one
/// by one on the mailbox: locust captures, hops over one colour only, and en passant.
class PathStore {
public:
    /// The paths that some pieces share.
    struct PiecePaths {
        AlikePieces pieces;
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
    [[nodiscard]] bool is_far_too_large() const;
    /// Writes out all the group's paths as `kept`. Returns null, or why tables cannot hold its
    /// pieces, as a phrase that follows a name.
    [[nodiscard]] const char* expand(PiecePaths& group);
    /// Moves the group's plain paths from `kept` to `plain`.
    void separate_plain_paths(PiecePaths& group) const;

    [[nodiscard]] std::span<PiecePaths> groups() { return groups_; }
    [[nodiscard]] const PiecePaths& of(Piece piece) const {
        return groups_[group_of_[piece.index()]];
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
    std::vector<PiecePaths> groups_;
    std::array<std::size_t, Piece::index_limit> group_of_{};
};

}  // namespace legwork::fast
