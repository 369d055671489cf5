#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/legs/path.hpp"

namespace legwork {

/// What a square holds, as far as a piece's legs can tell. `passed` is empty, and open to en
/// passant.
enum class Content : std::uint8_t { empty, enemy, friendly, royal_enemy, passed };

[[nodiscard]] Rights offered_by(Content content);

/// One piece among inert others, with no rules of a game.
struct Arrangement {
    Arrangement(const Board& size, const Mover& piece)
        : board(size), mover(piece), contents(size.squares(), Content::empty) {}

    [[nodiscard]] std::vector<Square> squares_with(Content content) const;

    Board board;
    Mover mover;
    std::vector<Content> contents;  // by square; the mover's own is empty
};

/// A move in an arrangement, with every path that makes it.
struct ArrangementMove {
    Square to = 0;
    std::vector<Square> victims;  // other than on `to`, in ascending order
    bool en_passant = false;
    Square unload = no_square;
    std::vector<Square> passed;              // what it opens to en passant, in ascending order
    std::vector<std::vector<Square>> paths;  // for each path, the squares on its way
};

/// Returns the piece's moves, sorted by destination. Throws InputError if it has too many paths.
[[nodiscard]] std::vector<ArrangementMove> moves_in(const Arrangement& arrangement,
                                                    std::span<const Leg> legs);

// Searches for arrangements that tell paths apart. They are exact: where they find none, there is
// none.

/// Returns the piece on every square, moved and unmoved if that matters, the central squares first.
[[nodiscard]] std::vector<Mover> movers_for(const Board& board, Colour colour,
                                            std::span<const Leg> legs);

/// Returns the paths from one square. Throws InputError if there are too many to analyse.
[[nodiscard]] std::vector<Path> paths_to_study(const Board& board, std::span<const Leg> legs,
                                               const Mover& mover);

/// Returns an arrangement in which two paths that `can_coincide` make the same move.
[[nodiscard]] Arrangement arrangement_for_both(const Board& board, const Mover& mover,
                                               const Path& first, const Path& second);

/// Returns an arrangement in which `path` makes a move, or opens a square to en passant, and none
/// of `rivals` does the same. Throws InputError if the search grows too large.
[[nodiscard]] std::optional<Arrangement> arrangement_for_only(const Board& board,
                                                              const Mover& mover, const Path& path,
                                                              std::span<const Path> rivals);

}  // namespace legwork
