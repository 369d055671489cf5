#pragma once

// Tries paths one by one on the mailbox, for the piece that stands on their origin.

#include <algorithm>

#include "engine/legs/path.hpp"
#include "engine/referee/geometry.hpp"

namespace legwork {

[[nodiscard]] inline bool is_victim(const Stop& stop) {
    return (stop.needs & may::remove) != 0;
}

/// The rights by which the path ends on its destination; none if it is closed.
[[nodiscard]] inline Rights landing(const Position& position, Square from, const Path& path) {
    const Piece piece = position.at(from);
    const Rights offered = path.to == from ? may::move : rights_offered(position, piece, path.to);
    if ((offered & path.lands) == 0) return 0;
    if (path.spares_royals && (offered & may::capture_royal) != 0) return 0;
    for (const Stop& stop : path.stops) {
        if ((rights_offered(position, piece, stop.square) & stop.needs) == 0) return 0;
    }
    return offered & path.lands;
}

/// Calls `visit(path, move)` for each move that an open path makes.
template <class Visit>
void for_each_open(const Position& position, Square from, std::span<const Path> paths,
                   const Visit& visit) {
    for (const Path& path : paths) {
        const Rights rights = landing(position, from, path);
        if (rights == 0) continue;
        std::array<Square, max_victims> victims{};
        std::size_t count = 0;
        for (const Stop& stop : path.stops) {
            if (is_victim(stop)) victims.at(count++) = stop.square;
        }
        for (const bool en_passant : {false, true}) {
            if ((rights & (en_passant ? may::en_passant : ~may::en_passant)) == 0) continue;
            auto move = move_along(position, from, path.to, {victims.data(), count}, path.unload,
                                   en_passant);
            if (!move) continue;
            move->opens_en_passant = !path.passed.empty();
            visit(path, *move);
        }
    }
}

[[nodiscard]] inline bool takes_on(const Path& path, Square target) {
    if (path.to == target) return (path.lands & may::remove) != 0;
    return std::any_of(path.stops.begin(), path.stops.end(),
                       [&](const Stop& stop) { return stop.square == target && is_victim(stop); });
}

/// The squares on which a path takes a piece, en passant aside.
[[nodiscard]] inline SquareSet targets_of(const Path& path) {
    SquareSet targets;
    if ((path.lands & may::remove) != 0) targets.insert(path.to);
    for (const Stop& stop : path.stops) {
        if (is_victim(stop)) targets.insert(stop.square);
    }
    return targets;
}

}  // namespace legwork
