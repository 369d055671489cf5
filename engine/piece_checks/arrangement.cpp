#include "engine/piece_checks/arrangement.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/legs/walker.hpp"
#include "legwork/input_error.hpp"
#include "legwork/square_set.hpp"

namespace legwork {
namespace {

constexpr int max_squares_visited = 5'000'000;

void sort_as_set(std::vector<Square>& squares) {
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
}

}  // namespace

Rights offered_by(Content content) {
    switch (content) {
        case Content::enemy:
            return may::capture | may::hop_enemy;
        case Content::royal_enemy:
            return may::capture | may::capture_royal | may::hop_enemy;
        case Content::friendly:
            return may::capture_friend | may::hop_friend;
        case Content::passed:
            return may::move | may::en_passant;
        default:
            return may::move;
    }
}

std::vector<Square> Arrangement::squares_with(Content content) const {
    std::vector<Square> squares;
    for (const Square square : SquareSet::all(board)) {
        if (contents[square] == content) squares.push_back(square);
    }
    return squares;
}

std::vector<ArrangementMove> moves_in(const Arrangement& arrangement, std::span<const Leg> legs) {
    int visited = 0;
    const SquareView offered = [&](Square square) {
        if (++visited > max_squares_visited) {
            throw InputError("the piece's paths exceed the limit of " +
                             std::to_string(max_squares_visited) + " steps from one square");
        }
        return offered_by(arrangement.contents[square]);
    };
    std::map<std::tuple<Square, std::vector<Square>, bool, Square>, ArrangementMove> by_result;
    walk_legs(arrangement.board, legs, arrangement.mover, offered, [&](const Walk& walk) {
        ArrangementMove made{
            walk.to, {walk.victims.begin(), walk.victims.end()}, walk.en_passant, walk.unload};
        sort_as_set(made.victims);
        ArrangementMove& move =
            by_result.try_emplace({made.to, made.victims, made.en_passant, made.unload}, made)
                .first->second;
        move.paths.emplace_back(walk.via.begin(), walk.via.end());
        move.passed.insert(move.passed.end(), walk.passed.begin(), walk.passed.end());
        sort_as_set(move.passed);
    });
    std::vector<ArrangementMove> moves;
    moves.reserve(by_result.size());
    for (auto& entry : by_result) moves.push_back(std::move(entry.second));
    return moves;
}

}  // namespace legwork
