#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/legs/path.hpp"
#include "engine/piece_checks/arrangement.hpp"

// Searches for arrangements that tell paths apart. They are exact: where they find none, there is
// none.

namespace legwork {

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
