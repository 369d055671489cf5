#pragma once

#include <bit>
#include <memory>
#include <span>

#include "engine/fast/bit_slicing/planes.hpp"
#include "engine/legs/path.hpp"

namespace legwork::fast {

/// A square on the way of an attack, which passes only where `plane` is true of it.
struct AttackStop {
    WordIndex word;
    std::uint8_t square;
    Plane plane;
};

/// A path by which a piece takes a royal piece or, in a variant without any, a protected one.
struct Attack {
    std::uint32_t first_stop = 0;
    std::uint8_t stop_count = 0;
    bool has_screen = false;  // a defender may open it by moving onto a stop
    bool is_last = false;     // of those between the same two squares
};

class AttackPlanes;

/// The attacks of one piece, by origin and target, in the planes of the side that it attacks.
struct AttackIndex {
    /// The squares that the piece could attack from one origin.
    struct Targets {
        WideBits squares{};
        WideBits leaps{};  // those that it attacks whatever is in between
        /// By 64 squares: how many targets are listed earlier.
        std::array<std::uint32_t, 4> before{};
    };

    AttackIndex() = default;
    /// The `hunted` types are all royal, or none is. `alike` is empty, or the index of a piece with
    /// the same paths, whose lists are shared if they suit this piece too.
    AttackIndex(const Rules& rules, Planes& defenders, Piece piece, TypeSet hunted,
                const PathsByOrigin& paths, const AttackIndex& alike);

    /// Returns the first attack on a square that is among the targets. The others follow it.
    [[nodiscard]] LEGWORK_INLINE const Attack* first_on(const Targets& among, Square target) const {
        const std::uint64_t lower = (std::uint64_t{1} << (target % 64)) - 1;
        return &attacks[first_attack[among.before[target / 64] +
                                     std::popcount(among.squares.words[target / 64] & lower)]];
    }
    [[nodiscard]] std::span<const Attack> between(Square origin, Square target) const {
        if (!targets[origin].squares.has(target)) return {};
        const Attack* const first = first_on(targets[origin], target);
        const Attack* last = first;
        while (!last->is_last) ++last;
        return {first, last + 1};
    }
    [[nodiscard]] LEGWORK_INLINE std::span<const AttackStop> stops_of(const Attack& attack) const {
        return {stops.data() + attack.first_stop, attack.stop_count};
    }

    TypeSet victims;  // the hunted types that it can take
    bool takes_every_target = false;
    std::vector<Targets> targets;                 // by origin
    std::vector<WideBits> origins;                // by target
    std::vector<WideBits> stops_before;           // by target: the stops of all attacks on it
    std::span<const std::uint32_t> first_attack;  // for each target listed
    std::span<const Attack> attacks;
    std::span<const AttackStop> stops;
    PlaneSet planes = 0;  // those that its stops test

private:
    struct Lists;

    void list_attacks(AttackPlanes& own_planes, bool at_royals, const PathsByOrigin& paths);

    std::shared_ptr<const Lists> lists_;  // owns what the spans show
};

}  // namespace legwork::fast
