#include "engine/fast/bit_slicing/attack_index.hpp"

#include <algorithm>

namespace legwork::fast {
namespace {

struct Aimed {
    Square target;
    const Path* path;
};

/// Lists each way in which the paths take a piece, by target, with the shortest path first.
void aim_paths(const std::vector<Path>& paths, bool at_royals, std::vector<Aimed>& aimed) {
    const Rights takes = at_royals ? may::capture | may::capture_royal : may::capture;
    aimed.clear();
    for (const Path& path : paths) {
        if ((path.lands & takes) != 0 && !(at_royals && path.spares_royals))
            aimed.push_back({path.to, &path});
        for (const Stop& stop : path.stops) {
            if ((stop.needs & takes) != 0) aimed.push_back({stop.square, &path});
        }
    }
    std::ranges::sort(
        aimed, {}, [](const Aimed& one) { return std::pair(one.target, one.path->stops.size()); });
}

}  // namespace

AttackIndex::AttackIndex(const Rules& rules, Planes& defenders, Piece piece, TypeSet hunted,
                         const PathsByOrigin& paths)
    : victims(hunted - rules.of(piece).cannot_capture),
      takes_every_target(victims == hunted),
      targets(paths.size()),
      origins(paths.size()),
      stops_before(paths.size()) {
    PlanesOfPiece own_planes(defenders, piece);
    const auto add_stop = [&](Square square, Plane plane) {
        stops.push_back({word::of(plane, square), static_cast<std::uint8_t>(square), plane});
        planes |= 1 << plane;
        ++attacks.back().stop_count;
        attacks.back().has_screen |=
            plane != plane::vacant && (defenders.contents(plane) & defenders.friends()).any();
    };
    const auto add_attack = [&](Square from, Square target, const Path& path) {
        attacks.push_back(
            {.first_stop = static_cast<std::uint32_t>(stops.size()), .is_last = true});
        for (const Stop& stop : path.stops) {
            if (stop.square != target) add_stop(stop.square, own_planes.plane_for(stop.needs));
        }
        if (path.to == target || path.to == from) return;
        // A piece that takes on the way needs a square to land on.
        Contents lands_on = own_planes.offering(path.lands);
        if (path.spares_royals) lands_on &= ~own_planes.offering(may::capture_royal);
        add_stop(path.to, defenders.plane_of(lands_on));
    };

    std::vector<Aimed> aimed;
    for (Square from = 0; from < std::ssize(paths) && !victims.empty(); ++from) {
        aim_paths(paths[from], !rules.royals[opponent(piece.colour())].empty(), aimed);
        Targets& own = targets[from];
        for (const auto& [target, path] : aimed) {
            if (!own.squares.has(target)) {
                if (own.squares.words[target / 64] == 0)
                    own.before[target / 64] = first_attack.size();
                own.squares.insert(target);
                origins[target].insert(from);
                first_attack.push_back(attacks.size());
            } else if (attacks.back().stop_count == 0) {
                continue;  // a leap is always open, which makes the other paths needless
            } else {
                attacks.back().is_last = false;
            }
            add_attack(from, target, *path);
            if (attacks.back().stop_count == 0) own.leaps.insert(target);
            for (const AttackStop& stop : stops_of(attacks.back()))
                stops_before[target].insert(stop.square);
        }
    }
}

}  // namespace legwork::fast
