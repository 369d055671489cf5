#include "engine/mechanisms/parts/path_table.hpp"

#include "engine/core/text.hpp"
#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

constexpr std::size_t max_paths_in_table = 2'000'000;

std::vector<Path> required(std::optional<std::vector<Path>> paths, const Setting& blame) {
    if (!paths) blame.refuse("a piece has too many paths for " + in_quotes(blame.key));
    return std::move(*paths);
}

}  // namespace

bool way_is_open(const Position& position, Square from, const Path& path, Square ignored) {
    const Piece piece = position.at(from);
    return std::ranges::all_of(path.stops, [&](const Stop& stop) {
        return stop.square == ignored ||
               (rights_offered_by(position.rules(), piece, position.at(stop.square)) &
                stop.needs) != 0;
    });
}

std::vector<Path> paths_along(const Board& board, std::span<const Leg> legs, const Mover& mover,
                              const Setting& blame) {
    return required(expand_paths(board, legs, mover, max_paths_per_square), blame);
}

PathTable::PathTable(const Rules& rules, const ByColour<TypeSet>& pieces, const Setting& setting) {
    const Setting* betza = setting.find("betza");
    ByColour<std::vector<Leg>> legs;
    for (const Colour colour : colours) {
        if (betza != nullptr) legs[colour] = read_legs(rules.board, setting, colour).legs;
    }
    std::size_t total = 0;
    for (const Piece piece : pieces_in(pieces)) {
        for (const Square from : SquareSet::all(rules.board)) {
            std::vector<Path> paths;
            if (betza == nullptr) {
                paths = required(piece_paths(rules, piece, from), setting);
                if ((total += paths.size()) > max_paths_in_table)
                    setting.refuse("the pieces have too many paths for " + in_quotes(setting.key));
            } else if (is_in_play(rules, piece, from)) {
                paths =
                    paths_along(rules.board, legs[piece.colour()], {from, piece.colour()}, *betza);
            }
            PathsFromSquare& own = by_square_[piece.index()].emplace_back();
            for (Path& path : paths) own.add(std::move(path));
        }
    }
}

std::optional<Sightlines> PathTable::sightlines(const Rules& rules,
                                                const ByColour<TypeSet>& pieces) const {
    return Sightlines::of(
        rules, pieces, [this](Piece piece, Square from) { return reach(piece, from).paths; },
        [](const Path& path) { return (path.lands & may::capture) != 0; });
}

bool PathTable::has_open_way(const Position& position, Square from, const PathsFromSquare& own,
                             Square target) {
    return std::ranges::any_of(own.paths, [&](const Path& path) {
        if (!takes_on(path, target)) return false;
        const bool can_land =
            path.to == target
                ? (path.lands & may::capture) != 0
                : path.to == from || (rights_offered_by(position.rules(), position.at(from),
                                                        position.at(path.to)) &
                                      path.lands) != 0;
        return can_land && way_is_open(position, from, path, target);
    });
}

}  // namespace legwork
