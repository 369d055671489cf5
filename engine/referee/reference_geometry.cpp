#include "engine/referee/reference_geometry.hpp"

#include <algorithm>

#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

template <class Visit>
void walk_piece(const Position& position, Square from, const Visit& visit, Square aim = no_square) {
    const Piece piece = position.at(from);
    const Rules& rules = position.rules();
    const Mover mover = rules.mover(piece, from);
    for (const Movement& movement : rules.of(piece).movements) {
        if (!movement.from.contains(from)) continue;
        walk_legs(
            position.board(), movement.legs, mover,
            [&position, piece](Square square) { return rights_offered(position, piece, square); },
            [&](const Walk& walk) {
                if (movement.to.contains(walk.to)) visit(walk);
            },
            aim);
    }
}

bool ever_captures(const PieceRules& piece) {
    return any_leg(piece, [](const Leg& leg) { return (leg.rights & may::remove) != 0; });
}

}  // namespace

void for_each_walk(const Position& position, Square from,
                   const std::function<void(const Walk&, const Move&)>& visit) {
    walk_piece(position, from, [&](const Walk& walk) {
        auto move = move_along(position, from, walk.to, walk.victims, walk.unload, walk.en_passant);
        if (!move) return;
        move->opens_en_passant = !walk.passed.empty();
        visit(walk, *move);
    });
}

void ReferenceGeometry::add_moves(const Position& position, Colour /*side*/,
                                  const SquareSet& origins, Listing listing,
                                  MoveList& moves) const {
    for (const Square from : origins) {
        const std::size_t first = moves.size();
        for_each_walk(position, from,
                      [&](const Walk&, const Move& move) { moves.push_back(move); });
        if (merges(position.rules().of(position.at(from)), listing)) merge_duplicates(moves, first);
    }
}

bool ReferenceGeometry::attacked_from(const Position& position, Square target,
                                      const SquareSet& origins) const {
    bool attacked = false;
    const bool is_occupied = !position.at(target).is_none();
    for (const Square from : origins) {
        // Only a capture ends on a piece, and a universal leaper has hundreds of legs to walk.
        if (is_occupied && from != target && !ever_captures(position.rules().of(position.at(from))))
            continue;
        walk_piece(
            position, from,
            [&](const Walk& walk) {
                attacked |= !walk.en_passant &&
                            (walk.to == target ||
                             std::ranges::find(walk.victims, target) != walk.victims.end());
            },
            target);
        if (attacked) return true;
    }
    return false;
}

SquareSet ReferenceGeometry::passed_squares(const Position& position, const Move& move) const {
    SquareSet passed;
    for_each_walk(position, move.from, [&](const Walk& walk, const Move& made) {
        if (!same_result(made, move)) return;
        for (const Square square : walk.passed) passed.insert(square);
    });
    return passed;
}

}  // namespace legwork
