#include "engine/legs/path.hpp"

#include <algorithm>
#include <utility>

#include "engine/legs/stepping.hpp"

namespace legwork {
namespace {

/// Dead ends that the expander may meet for each path that it is allowed to give.
constexpr std::size_t steps_per_path = 256;

/// Adds every right that a square may offer along with one of these.
Rights with_companions(Rights needs) {
    if ((needs & may::move) != 0) needs |= may::en_passant;
    if ((needs & may::hop_enemy) != 0) needs |= may::capture;
    if ((needs & may::capture) != 0) needs |= may::capture_royal;
    if ((needs & may::hop_friend) != 0) needs |= may::capture_friend;
    return needs;
}

/// Adds a condition to the path, and says whether the path can still be open.
bool require(Path& path, Square square, Rights needs) {
    const auto known = std::ranges::find(path.stops, square, &Stop::square);
    if (known == path.stops.end()) {
        path.stops.push_back({square, needs});
        return true;
    }
    path.hops_a_victim |= is_victim(*known) != is_victim({square, needs});
    known->needs = both_needs(known->needs, needs);
    return known->needs != 0;
}

class PathExpander {
public:
    PathExpander(const Board& board, const Mover& mover, std::size_t limit)
        : board_(board), mover_(mover), limit_(limit) {}

    void add_path(std::span<const Leg> legs) {
        if (!legs.front().same_route) route_of_group_ = next_route_++;
        first_of_path_ = true;
        if (!may_start(board_, legs.front(), mover_)) return;
        if (so_far_.size() < legs.size()) so_far_.resize(legs.size());
        const Path start{.to = mover_.square, .term = legs.front().term};
        so_far_[legs.size() - 1] = start;
        expand_leg(legs, 1);
    }

    [[nodiscard]] bool overflowed() const {
        return paths_.size() > limit_ || steps_ / steps_per_path > limit_;
    }
    [[nodiscard]] std::vector<Path> take_paths() { return std::move(paths_); }

private:
    /// The mover's own square is the only one whose content is known.
    bool require_of(Path& path, const Leg& leg, Square square, Rights needs) const {
        if (square != mover_.square) return require(path, square, needs);
        return (needs & (leg.origin_blocks ? may::hop_friend : may::move)) != 0;
    }

    /// The first leg starts where its entry in `so_far_` ends.
    void expand_leg(std::span<const Leg> legs, int slid) {
        const Leg& leg = legs.front();
        Path& path = so_far_[legs.size() - 1];
        const StepRange range = step_range(board_, leg, mover_, slid);
        const Square start = path.to;
        if (leg.unloads) path.unload = start;
        for (int steps = 1; steps <= range.most && !overflowed(); ++steps, ++steps_) {
            path.to = take_step(board_, leg, path.to);
            if (path.to == no_square) return;
            if (leg.opens_en_passant && std::ranges::count(path.passed, path.to) == 0) {
                path.passed.push_back(path.to);
            }
            const bool came_round = path.to == start && (leg.wraps_files || leg.wraps_ranks);
            const Rights rights =
                came_round ? leg.rights & ~(may::move | may::en_passant) : leg.rights;
            if (steps >= range.least) {
                if (legs.size() == 1) {
                    land(leg, path, rights);
                } else {
                    go_on(legs, path, rights, range.slides ? steps : slid);
                }
            }
            if (came_round || !require_of(path, leg, path.to, may::move)) return;
        }
    }

    void go_on(std::span<const Leg> legs, const Path& path, Rights rights, int slid) {
        for (const Rights kind : {may::ignore, may::remove}) {
            const Rights needs = rights & kind;
            if (needs == 0) continue;
            Path& longer = so_far_[legs.size() - 2];
            longer = path;
            if (needs == may::ignore || require_of(longer, legs.front(), path.to, needs)) {
                expand_leg(legs.subspan(1), slid);
            }
        }
    }

    void land(const Leg& leg, Path path, Rights rights) {
        path.lands = rights;
        if (path.to == mover_.square) path.lands &= leg.origin_blocks ? 0 : may::move;
        const auto known = std::ranges::find(path.stops, path.to, &Stop::square);
        if (known != path.stops.end()) {
            path.lands = both_needs(known->needs, path.lands);
            path.hops_a_victim |= !is_victim(*known) && (path.lands & may::remove) != 0;
            path.stops.erase(known);
        }
        if (leg.spares_royals) path.lands &= ~may::capture_royal;
        path.spares_royals = leg.spares_royals && (path.lands & may::capture) != 0;
        std::erase(path.passed, path.to);
        if (path.unload != no_square) {
            // Only a capture has something to unload.
            Path quiet = path;
            quiet.unload = no_square;
            quiet.lands &= ~may::remove;
            path.lands &= may::remove;
            keep(std::move(quiet));
        }
        keep(std::move(path));
    }

    void keep(Path path) {
        if (path.lands == 0) return;
        path.route = std::exchange(first_of_path_, false) ? route_of_group_ : next_route_++;
        paths_.push_back(std::move(path));
    }

    const Board& board_;
    const Mover& mover_;
    std::size_t limit_;
    std::vector<Path> paths_;
    /// The path that is being walked, by the legs that follow. Reusing these spares allocations.
    std::vector<Path> so_far_;
    std::size_t steps_ = 0;
    int next_route_ = 0;
    int route_of_group_ = 0;
    bool first_of_path_ = true;
};

/// Whether no stop of `path` conflicts with `other`, and `other` takes all of its victims.
bool stops_fit(const Path& path, const Path& other) {
    return std::ranges::all_of(path.stops, [&](const Stop& stop) {
        const auto same = std::ranges::find(other.stops, stop.square, &Stop::square);
        if (same == other.stops.end()) return !is_victim(stop);
        return is_victim(stop) == is_victim(*same) && both_needs(stop.needs, same->needs) != 0;
    });
}

}  // namespace

std::optional<std::vector<Path>> expand_paths(const Board& board, std::span<const Leg> legs,
                                              const Mover& mover, std::size_t limit) {
    PathExpander expander(board, mover, limit);
    for (const std::span<const Leg> path : split_paths(legs)) {
        expander.add_path(path);
        if (expander.overflowed()) return std::nullopt;
    }
    return expander.take_paths();
}

Rights both_needs(Rights first, Rights second) {
    Rights shared = (first & with_companions(second)) | (second & with_companions(first));
    if ((shared & may::capture) != 0) shared &= ~may::capture_royal;
    return shared;
}

Rights common_landing(const Path& first, const Path& second) {
    // A quiet move and an e.p. capture differ, although one square offers both.
    const Rights on_empty = first.lands & second.lands & ~may::remove;
    Rights removals = both_needs(first.lands & may::remove, second.lands & may::remove);
    if (first.spares_royals || second.spares_royals) removals &= ~may::capture_royal;
    return on_empty | removals;
}

bool part_on_one_square(const Path& first, const Path& second) {
    const auto [own, other] = std::ranges::mismatch(first.stops, second.stops);
    return own != first.stops.end() && other != second.stops.end() &&
           own->square == other->square && both_needs(own->needs, other->needs) == 0;
}

bool can_coincide(const Path& first, const Path& second) {
    return first.to == second.to && first.route != second.route &&
           !part_on_one_square(first, second) && first.unload == second.unload &&
           common_landing(first, second) != 0 && stops_fit(first, second) &&
           stops_fit(second, first);
}

}  // namespace legwork
