#include "harness/engines/learning/shallow_searches.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace legwork::harness {
namespace {

/// Not all searches need be right, since an engine may know a piece by another letter, or take a
/// lone minor piece for a draw.
constexpr std::size_t convincing_searches = 3;
constexpr int most_failed_searches = 2;

using SearchTest = std::function<bool(Position& position)>;

/// Each position is searched once, so that no answer comes from the engine's memory.
bool holds_in_enough_positions(Quiz& quiz, const SearchTest& test) {
    const std::size_t needed = std::min(convincing_searches, quiz.plain().size());
    std::size_t right = 0;
    int failures = 0;
    for (PlainPosition plain : quiz.plain()) {
        try {
            if (quiz.prepare(plain.position) && test(plain.position) && ++right == needed)
                return true;
        } catch (const EngineFailure& failure) {
            if (++failures < most_failed_searches || right != 0) continue;
            // The engine searches on, as it would in any other position or variant.
            if (failure.is_hang()) throw;
            break;
        } catch (const CannotAsk&) {
            // Another position may do.
        }
    }
    return false;
}

/// Only on ten ranks do engines disagree about the first.
bool holds_with_either_first_rank(Quiz& quiz, const SearchTest& test) {
    if (holds_in_enough_positions(quiz, test)) return true;
    if (quiz.variant().rules()->board.ranks != 10) return false;
    quiz.engine().stop();  // the same positions come again
    FirstRank& rank = quiz.dialect().spelling.first_rank;
    const FirstRank given =
        std::exchange(rank, rank == FirstRank::one ? FirstRank::zero : FirstRank::one);
    const bool holds = holds_in_enough_positions(quiz, test);
    rank = given;
    return holds;
}

}  // namespace

bool finds_legal_moves(Quiz& quiz) {
    return holds_with_either_first_rank(quiz, [&](Position& position) {
        return quiz.generator()
            .find_move(position, quiz.engine().shallow_best_move(position))
            .has_value();
    });
}

bool obeys_searchmoves(Quiz& quiz) {
    return holds_with_either_first_rank(quiz, [&](Position& position) {
        const Move move = quiz.generator().legal_moves(position).back();
        return quiz.engine().shallow_best_move(position, move) == spell(position, move);
    });
}

}  // namespace legwork::harness
