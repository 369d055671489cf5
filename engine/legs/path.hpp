#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "legwork/leg.hpp"

namespace legwork {

/// A square on the way, which must offer one of `needs`. The rights are either all removals,
/// making its piece a victim, or none is.
struct Stop {
    Square square = 0;
    Rights needs = 0;

    friend auto operator<=>(const Stop&, const Stop&) = default;
};

[[nodiscard]] inline bool is_victim(const Stop& stop) {
    return (stop.needs & may::remove) != 0;
}

/// One way to make one move from a given square, written out as conditions on squares.
struct Path {
    /// In walking order. Never the origin or the destination, no square twice, and none whose
    /// content does not matter.
    std::vector<Stop> stops;
    Square to = 0;
    /// What the destination must offer: moves, removals and e.p. A path that ends on its origin
    /// has `may::move`.
    Rights lands = 0;
    bool spares_royals = false;  // closed if the destination offers `may::capture_royal`
    /// It hops a piece that it also takes. Only the removal is listed, so the path is exact
    /// unless some piece can be taken but not hopped.
    bool hops_a_victim = false;
    Square unload = no_square;
    std::vector<Square> passed;  // recorded for en passant
    /// Open paths that share a route and a result count as one.
    int route = 0;
    int term = 0;
};

using PathsByOrigin = std::vector<std::vector<Path>>;

/// Returns the paths of the legs from one square, or nothing if there are more than `limit`. In any
/// position, the open ones are exactly the walks of `walk_legs`.
[[nodiscard]] std::optional<std::vector<Path>> expand_paths(const Board& board,
                                                            std::span<const Leg> legs,
                                                            const Mover& mover, std::size_t limit);

/// Returns the rights by which a square can meet both needs, or 0. If one need hops the piece that
/// the other removes, the result is the removal.
[[nodiscard]] Rights both_needs(Rights first, Rights second);

/// Returns the rights by which both paths can end on their common destination.
[[nodiscard]] Rights common_landing(const Path& first, const Path& second);

/// Whether the paths first differ in needing opposite things of one square, so that they are never
/// open at once. A hopper's paths to one destination do.
[[nodiscard]] bool part_on_one_square(const Path& first, const Path& second);

/// Whether some board lets both paths, from one origin, make the same move by different routes.
[[nodiscard]] bool can_coincide(const Path& first, const Path& second);

}  // namespace legwork
