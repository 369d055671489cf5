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

/// What an attack needs of a square, and the plane that tells the defenders so.
struct AttackNeed {
    Rights rights = 0;
    bool spares_royals = false;
    Plane plane = 0;
    bool is_screen = false;  // a defender may meet it

    friend bool operator==(const AttackNeed&, const AttackNeed&) = default;
};

/// Finds the defenders' planes for one piece's needs, and lists those needs.
class AttackPlanes {
public:
    AttackPlanes(Planes& defenders, Piece piece) : defenders_(defenders), own_(defenders, piece) {}

    AttackNeed need(Rights rights, bool spares_royals = false) {
        for (const AttackNeed& known : needs) {
            if (known.rights == rights && known.spares_royals == spares_royals) return known;
        }
        const Contents contents = own_.offering(rights, spares_royals);
        const Plane plane = defenders_.plane_of(contents);
        const bool is_screen = (contents & defenders_.friends()).any();
        return needs.emplace_back(AttackNeed{rights, spares_royals, plane, is_screen});
    }

    std::vector<AttackNeed> needs;

private:
    Planes& defenders_;
    PlanesOfPiece own_;
};

struct AttackIndex::Lists {
    std::vector<std::uint32_t> first_attack;
    std::vector<Attack> attacks;
    std::vector<AttackStop> stops;
    // Besides the paths, only these went into the lists.
    bool at_royals = false;
    std::vector<AttackNeed> needs;
};

AttackIndex::AttackIndex(const Rules& rules, Planes& defenders, Piece piece, TypeSet hunted,
                         const PathsByOrigin& paths, const AttackIndex& alike)
    : targets(paths.size()), origins(paths.size()), stops_before(paths.size()) {
    const TypeSet own_victims = hunted - rules.of(piece).cannot_capture;
    const bool at_royals = !rules.royals[opponent(piece.colour())].empty();
    AttackPlanes own_planes(defenders, piece);
    const auto is_own = [&](const AttackNeed& need) {
        return own_planes.need(need.rights, need.spares_royals) == need;
    };
    if (!own_victims.empty()) {
        if (alike.lists_ && alike.lists_->at_royals == at_royals &&
            std::ranges::all_of(alike.lists_->needs, is_own)) {
            *this = alike;
        } else {
            list_attacks(own_planes, at_royals, paths);
        }
    }
    victims = own_victims;
    takes_every_target = victims == hunted;
}

void AttackIndex::list_attacks(AttackPlanes& own_planes, bool at_royals,
                               const PathsByOrigin& paths) {
    Lists lists{.at_royals = at_royals};
    const auto add_stop = [&](Square target, Square square, const AttackNeed& need) {
        lists.stops.push_back(
            {word::of(need.plane, square), static_cast<std::uint8_t>(square), need.plane});
        planes |= 1 << need.plane;
        stops_before[target].insert(square);
        ++lists.attacks.back().stop_count;
        lists.attacks.back().has_screen |= need.is_screen;
    };
    const auto add_attack = [&](Square from, Square target, const Path& path) {
        lists.attacks.push_back(
            {.first_stop = static_cast<std::uint32_t>(lists.stops.size()), .is_last = true});
        for (const Stop& stop : path.stops) {
            if (stop.square != target) add_stop(target, stop.square, own_planes.need(stop.needs));
        }
        // A piece that takes on the way needs a square to land on.
        if (path.to != target && path.to != from)
            add_stop(target, path.to, own_planes.need(path.lands, path.spares_royals));
    };

    std::vector<Aimed> aimed;
    const auto squares = static_cast<Square>(paths.size());
    for (Square from = 0; from < squares; ++from) {
        aim_paths(paths[from], at_royals, aimed);
        Targets& own = targets[from];
        for (const auto& [target, path] : aimed) {
            if (!own.squares.has(target)) {
                if (own.squares.words[target / 64] == 0)
                    own.before[target / 64] = lists.first_attack.size();
                own.squares.insert(target);
                origins[target].insert(from);
                lists.first_attack.push_back(lists.attacks.size());
            } else if (lists.attacks.back().stop_count == 0) {
                continue;  // a leap is always open, which makes the other paths needless
            } else {
                lists.attacks.back().is_last = false;
            }
            add_attack(from, target, *path);
            if (lists.attacks.back().stop_count == 0) own.leaps.insert(target);
        }
    }
    lists.needs = own_planes.needs;
    lists_ = std::make_shared<const Lists>(std::move(lists));
    first_attack = lists_->first_attack;
    attacks = lists_->attacks;
    stops = lists_->stops;
}

}  // namespace legwork::fast
