#include "engine/rules/alike_pieces.hpp"

#include <algorithm>
#include <optional>

#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// All that `piece_paths` reads of a piece, without the order and the terms of its paths.
struct PathSource {
    struct OfMovement {
        std::vector<std::vector<Leg>> routes;  // sorted; each has the legs of its paths
        SquareSet from;
        SquareSet to;
        friend bool operator==(const OfMovement&, const OfMovement&) = default;
    };

    std::vector<OfMovement> movements;
    SquareSet first_move_squares;  // set only if a leg asks for them
    std::optional<Colour> colour;  // likewise
    friend bool operator==(const PathSource&, const PathSource&) = default;
};

std::vector<std::vector<Leg>> sorted_routes(const std::vector<Leg>& legs) {
    std::vector<std::vector<Leg>> routes;
    for (const std::span<const Leg> path : split_paths(legs)) {
        if (routes.empty() || !path.front().same_route) routes.emplace_back();
        for (const Leg& leg : path) routes.back().emplace_back(leg).term = 0;
    }
    std::ranges::sort(routes);
    return routes;
}

PathSource path_source(const Rules& rules, Piece piece) {
    const PieceRules& own = rules.of(piece);
    PathSource source;
    for (const Movement& movement : own.movements)
        source.movements.push_back({sorted_routes(movement.legs), movement.from, movement.to});
    const bool has_later_moves = any_leg(own, &Leg::later_move_rank);
    if (has_later_moves || has_first_moves(own)) source.first_move_squares = own.first_move_squares;
    if (has_later_moves || any_leg(own, &Leg::to_half_way)) source.colour = piece.colour();
    return source;
}

}  // namespace

std::vector<AlikePieces> alike_pieces(const Rules& rules) {
    std::vector<PathSource> sources;
    std::vector<AlikePieces> groups;
    for (const Piece piece : every_piece(rules)) {
        PathSource source = path_source(rules, piece);
        const auto index = std::ranges::find(sources, source) - sources.begin();
        if (index == std::ssize(sources)) {
            sources.push_back(std::move(source));
            groups.emplace_back();
        }
        groups[index].push_back(piece);
    }
    return groups;
}

}  // namespace legwork
