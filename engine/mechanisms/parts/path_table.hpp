#pragma once

#include "engine/mechanisms/parts/sightlines.hpp"
#include "engine/referee/open_paths.hpp"

namespace legwork {

/// The paths of a piece from one square.
struct PathsFromSquare {
    std::vector<Path> paths;
    SquareSet targets;  // where they take a piece

    void add(Path path) {
        targets |= targets_of(path);
        paths.push_back(std::move(path));
    }
};

/// Calls `visit` for the squares of both sets. It skips the words that the board does not use.
template <class Visit>
void for_each_shared(const Board& board, const SquareSet& first, const SquareSet& second,
                     const Visit& visit) {
    for (int word = 0; word * 64 < board.squares(); ++word) {
        for (std::uint64_t rest = first.word(word) & second.word(word); rest != 0; rest &= rest - 1)
            visit(static_cast<Square>(word * 64 + std::countr_zero(rest)));
    }
}

/// Whether the squares on the way let the piece on `from` through, whatever stands on `ignored`.
[[nodiscard]] bool way_is_open(const Position& position, Square from, const Path& path,
                               Square ignored = no_square);

/// Returns the paths of the legs from one square. Throws at `blame` if there are too many.
[[nodiscard]] std::vector<Path> paths_along(const Board& board, std::span<const Leg> legs,
                                            const Mover& mover, const Setting& blame);

/// Paths by piece and square, for rules that ask what a piece could do in another's place, or
/// against a friend.
class PathTable {
public:
    /// Holds the paths of those pieces' own legs, or of the moves that the setting's `betza` gives.
    PathTable(const Rules& rules, const ByColour<TypeSet>& pieces, const Setting& setting);

    [[nodiscard]] const PathsFromSquare& reach(Piece piece, Square from) const {
        return by_square_[piece.index()][from];
    }
    /// Whether the piece on `from` would attack an enemy on `target`, by its legs alone.
    [[nodiscard]] bool observes(const Position& position, Square from, Square target) const {
        const PathsFromSquare& own = reach(position.at(from), from);
        return own.targets.contains(target) && has_open_way(position, from, own, target);
    }
    /// Returns the form of `observes` for lanes, if it has one.
    [[nodiscard]] std::optional<Sightlines> sightlines(const Rules& rules,
                                                       const ByColour<TypeSet>& pieces) const;

private:
    [[nodiscard]] static bool has_open_way(const Position& position, Square from,
                                           const PathsFromSquare& own, Square target);

    std::vector<std::vector<PathsFromSquare>> by_square_{Piece::index_limit};
};

}  // namespace legwork
