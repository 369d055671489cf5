#include "engine/perft/symmetries.hpp"

#include <map>
#include <set>
#include <tuple>

#include "engine/perft/position_key.hpp"
#include "engine/referee/mechanism.hpp"
#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// All that a path does, without its place in the description.
using PathImage =
    std::tuple<Square, Rights, bool, bool, Square, std::vector<Stop>, std::set<Square>>;
/// The paths of a piece from one square, with those that share a route in one set.
using Routes = std::multiset<std::multiset<PathImage>>;

std::optional<Routes> routes_of(const Rules& rules, Piece piece, Square from,
                                const Symmetry& image) {
    std::optional<std::vector<Path>> paths = piece_paths(rules, piece, from);
    if (!paths) return std::nullopt;
    std::map<int, std::multiset<PathImage>> by_route;
    for (Path& path : *paths) {
        for (Stop& stop : path.stops) stop.square = image(stop.square);
        std::set<Square> passed;
        for (const Square square : path.passed) passed.insert(image(square));
        by_route[path.route].emplace(image(path.to), path.lands, path.spares_royals,
                                     path.hops_a_victim, image(path.unload), std::move(path.stops),
                                     std::move(passed));
    }
    Routes routes;
    for (auto& [route, images] : by_route) routes.insert(std::move(images));
    return routes;
}

}  // namespace

bool is_symmetry_of(const Rules& rules, const Symmetry& symmetry) {
    const Board& board = rules.board;
    const auto has_it = [&](const auto& mechanism) { return mechanism->has_symmetry(symmetry); };
    if (!std::ranges::all_of(rules.mechanisms, has_it)) return false;
    const Symmetry identity(board, {});
    for (const Square from : SquareSet::all(board)) {
        if (board.is_hole(from) != board.is_hole(symmetry(from))) return false;
    }
    for (const Piece piece : every_piece(rules)) {
        for (const Square from : SquareSet::all(board)) {
            if (board.is_hole(from)) continue;
            const std::optional<Routes> images = routes_of(rules, piece, from, symmetry);
            if (!images || images != routes_of(rules, piece, symmetry(from), identity) ||
                is_in_play(rules, piece, from) != is_in_play(rules, piece, symmetry(from)))
                return false;
        }
    }
    return true;
}

std::vector<Symmetry> symmetries_at(const Position& position) {
    const Board& board = position.board();
    const bool can_turn =
        board.files == board.ranks && board.is_square_grid() && board.shape != Shape::ring;
    std::vector<Symmetry> found;
    for (unsigned moves = 1; moves < (can_turn ? 8U : 4U); ++moves) {
        Symmetry symmetry(board, {(moves & 1) != 0, (moves & 2) != 0, (moves & 4) != 0});
        if (placement_key(position, &symmetry) == placement_key(position) &&
            is_symmetry_of(position.rules(), symmetry))
            found.push_back(std::move(symmetry));
    }
    return found;
}

}  // namespace legwork
