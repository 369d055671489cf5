#include "analysis/diagnosis/rulings.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "engine/legs/path.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

constexpr std::size_t most_paths_of_a_movement = 10'000;

/// Returns where the piece could go if one other piece stood elsewhere, or if the piece still had
/// its first move.
SquareSet conceivable_targets(const Position& position, Square from) {
    SquareSet targets;
    for (const Movement& movement : position.rules().of(position.at(from)).movements) {
        const auto paths = expand_paths(position.board(), movement.legs,
                                        {from, position.side(), true}, most_paths_of_a_movement);
        for (const Path& path : paths.value_or(std::vector<Path>{})) {
            // Most paths of a rider are blocked many times over, and no fault opens those.
            const auto is_blocked = [&](const Stop& stop) {
                return position.at(stop.square).is_none() == ((stop.needs & may::move) == 0);
            };
            if (std::ranges::count_if(path.stops, is_blocked) <= 1) targets.insert(path.to);
        }
    }
    return targets;
}

/// Returns the castling moves of the start position for which the king is still on its square.
MoveList castlings_without_right(const Generator& generator, const Position& position) {
    if (!position.rules().uses("castling") || position.chess960()) return {};
    Position open = start_position(position.shared_rules());
    for (const Square square : (open.squares(white) | open.squares(black)) -
                                   (open.castlers() & open.squares(position.side()))) {
        if (!open.rules().royals[open.at(square).colour()].contains(open.at(square)))
            open.remove(square);
    }
    open.turn().side = position.side();
    MoveList moves = generator.legal_moves(open);
    std::erase_if(moves, [&](const Move& move) {
        return move.kind != MoveKind::castling || position.at(move.from) != move.piece;
    });
    return moves;
}

}  // namespace

MoveList tempting_moves(const Generator& generator, Position& position) {
    const Colour side = position.side();
    // An engine may complete a move's text, as with a promotion to a queen, so no illegal move
    // shares its squares with a legal one.
    std::set<std::tuple<Square, Square, int>> taken;
    const auto is_new = [&](const Move& move) {
        const int dropped = move.kind == MoveKind::drop ? move.piece.index() : 0;
        return taken.emplace(move.from, move.to, dropped).second;
    };
    for (const Move& move : generator.legal_moves(position)) {
        is_new(move);
        if (move.kind == MoveKind::castling) is_new({move.from, move.partner});
    }
    MoveList moves;
    const auto add = [&](const Move& move) {
        if (is_new(move)) moves.push_back(move);
    };
    const auto step = [&](Square from, Square to) {
        return Move{from, to, position.at(from), position.at(from), position.at(to)};
    };
    for (const RefusedMove& refused : generator.refused_moves(position)) add(refused.move);
    for (const Move& move : castlings_without_right(generator, position)) add(move);

    const SquareSet open = position.vacant() | position.squares(opponent(side));
    SquareSet unreached = position.vacant();
    for (const Square from : position.squares(side)) {
        const SquareSet targets = conceivable_targets(position, from) & open;
        for (const Square to : targets) add(step(from, to));
        unreached = unreached - targets;
    }
    for (const PieceType type : position.types_in_hand(side)) {
        const Piece piece(side, type);
        for (const Square to : position.rules().uses("drops") ? position.vacant() : SquareSet{}) {
            add({.to = to, .piece = piece, .arrives = piece, .kind = MoveKind::drop});
        }
    }
    const Square mover = position.squares(side).first();
    for (const Square to : unreached) {
        const Offset leap = position.board().offset(mover, to);
        if (mover == no_square || leap.files == 0 || leap.ranks == 0) continue;
        add(step(mover, to));
        break;
    }
    return moves;
}

}  // namespace legwork
