#include "engine/rules/piece_paths.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace legwork {
namespace {

bool has_locust_victim(const Path& path) {
    return std::ranges::any_of(path.stops, is_victim);
}

bool any_two_coincide(std::vector<Path>& paths) {
    std::ranges::sort(paths, [](const Path& a, const Path& b) { return a.to < b.to; });
    for (auto first = paths.begin(); first != paths.end(); ++first) {
        for (auto second = first + 1; second != paths.end() && second->to == first->to; ++second) {
            // A locust's victim may be the very piece that the other path takes en passant.
            const bool en_passant = ((first->lands | second->lands) & may::en_passant) != 0;
            if (en_passant && (has_locust_victim(*first) || has_locust_victim(*second)))
                return true;
            if (can_coincide(*first, *second)) return true;
        }
    }
    return false;
}

/// Whether each path is one straight leg, and no two can cover the same distance. Most pieces are
/// so, and then none of their paths need be written out to rule out duplicates.
bool legs_never_meet(const PieceRules& piece) {
    std::set<Offset> ends;
    for (const Movement& movement : piece.movements) {
        for (const Leg& leg : movement.legs) {
            if (leg.remaining != 0 || leg.wraps_files || leg.wraps_ranks || leg.to_half_way ||
                leg.repeats_length)
                return false;
            for (int steps = 1; steps <= std::min<int>(leg.max_steps, max_board_side); ++steps) {
                if (!ends.insert(steps * leg.step).second) return false;
            }
        }
    }
    return true;
}

}  // namespace

std::optional<std::vector<Path>> piece_paths(const Rules& rules, Piece piece, Square from) {
    const Mover mover = rules.mover(piece, from);
    std::vector<Path> all;
    int first_route = 0;
    for (const Movement& movement : rules.of(piece).movements) {
        if (!movement.from.contains(from)) continue;
        auto paths = expand_paths(rules.board, movement.legs, mover, max_paths_per_square);
        if (!paths) return std::nullopt;
        int routes = 0;
        for (Path& path : *paths) {
            routes = std::max(routes, path.route + 1);
            path.route += first_route;
        }
        first_route += routes;
        std::erase_if(*paths, [&](const Path& path) { return !movement.to.contains(path.to); });
        if (all.empty()) {
            all = std::move(*paths);
        } else {
            std::ranges::move(*paths, std::back_inserter(all));
        }
    }
    return all;
}

bool has_path_from(const Rules& rules, Piece piece, Square from) {
    const Mover mover = rules.mover(piece, from);
    for (const Movement& movement : rules.of(piece).movements) {
        if (!movement.from.contains(from)) continue;
        // One run of legs at a time, since the first usually settles it.
        for (const std::span<const Leg> legs : split_paths(movement.legs)) {
            const auto paths = expand_paths(rules.board, legs, mover, max_paths_per_square);
            const auto ends_in_zone = [&](const Path& path) {
                return movement.to.contains(path.to);
            };
            if (!paths || std::any_of(paths->begin(), paths->end(), ends_in_zone)) return true;
        }
    }
    return false;
}

std::vector<EnPassantOpening> en_passant_openings(const Rules& rules, Piece piece,
                                                  const SquareSet& origins) {
    std::vector<EnPassantOpening> openings;
    const PieceRules& own = rules.of(piece);
    if (!own.opens_en_passant) return openings;
    // Expanding paths is slow, and most pieces open en passant by one run of legs, as a first move.
    for (const Movement& movement : own.movements) {
        for (const std::span<const Leg> legs : split_paths(movement.legs)) {
            if (std::ranges::none_of(legs, &Leg::opens_en_passant)) continue;
            SquareSet possible = origins & movement.from;
            if (legs.front().first_move_only && legs.front().later_move_rank == 0)
                possible &= own.first_move_squares;
            for (const Square from : possible) {
                const Mover mover = rules.mover(piece, from);
                for (const Path& path : expand_paths(rules.board, legs, mover, max_paths_per_square)
                                            .value_or(std::vector<Path>{})) {
                    if (path.passed.empty() || !movement.to.contains(path.to)) continue;
                    SquareSet passed;
                    for (const Square square : path.passed)
                        passed.insert(rules.board.across(square));
                    openings.push_back({from, path.to, rules.board.across(path.to), passed});
                }
            }
        }
    }
    return openings;
}

bool has_null_move(const Rules& rules, Piece piece) {
    for (const Square from : SquareSet::all(rules.board)) {
        const std::optional<std::vector<Path>> paths = piece_paths(rules, piece, from);
        const auto stays = [&](const Path& path) {
            return path.to == from && !has_locust_victim(path);
        };
        if (paths && std::any_of(paths->begin(), paths->end(), stays)) return true;
    }
    return false;
}

bool can_duplicate(const Rules& rules, Piece piece, bool royals_survive) {
    if (legs_never_meet(rules.of(piece))) return false;
    for (const Square from : SquareSet::all(rules.board)) {
        std::optional<std::vector<Path>> paths = piece_paths(rules, piece, from);
        if (!paths) return true;
        if (royals_survive) {
            std::erase_if(*paths,
                          [](const Path& path) { return path.lands == may::capture_royal; });
        }
        if (any_two_coincide(*paths)) return true;
    }
    return false;
}

bool is_in_play(const Rules& rules, Piece piece, Square square) {
    // The first movement is the piece's own description, which has no `from` zone. A piece whose
    // description was refused has none, and mechanisms are still built to find their own faults.
    const std::vector<Movement>& movements = rules.of(piece).movements;
    return !movements.empty() && movements.front().from.contains(square);
}

}  // namespace legwork
