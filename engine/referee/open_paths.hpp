#pragma once

// Tries paths one by one on the mailbox, for the piece that stands on their origin.

#include <algorithm>

#include "engine/legs/path.hpp"
#include "engine/referee/geometry.hpp"

namespace legwork {

/// Returns the rights by which the path can end on its destination, or none if it is closed.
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
    return std::ranges::any_of(
        path.stops, [&](const Stop& stop) { return stop.square == target && is_victim(stop); });
}

/// Whether the path lets the piece on `from` take the one on `target` now, en passant aside.
[[nodiscard]] inline bool attacks_along(const Position& position, Square from, const Path& path,
                                        Square target) {
    return takes_on(path, target) && (landing(position, from, path) & ~may::en_passant) != 0;
}

/// Returns the squares whose content decides whether one of the paths takes the piece on `target`.
[[nodiscard]] inline SquareSet squares_toward(std::span<const Path> paths, Square target) {
    SquareSet squares;
    for (const Path& path : paths) {
        if (!takes_on(path, target)) continue;
        squares.insert(path.to);
        for (const Stop& stop : path.stops) squares.insert(stop.square);
    }
    return squares;
}

/// Returns the squares on which a path takes a piece, en passant aside.
[[nodiscard]] inline SquareSet targets_of(const Path& path) {
    SquareSet targets;
    if ((path.lands & may::remove) != 0) targets.insert(path.to);
    for (const Stop& stop : path.stops) {
        if (is_victim(stop)) targets.insert(stop.square);
    }
    return targets;
}

}  // namespace legwork
