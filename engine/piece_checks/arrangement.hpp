#pragma once

#include <span>
#include <vector>

#include "legwork/leg.hpp"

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

}  // namespace legwork
