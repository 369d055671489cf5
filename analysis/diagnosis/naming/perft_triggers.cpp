// Finds the class of moves that an engine makes or takes back wrongly inside its perft.

#include <algorithm>

#include "analysis/diagnosis/naming/inquiry.hpp"
#include "analysis/positions/features.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

using reports::Routine;

/// Whether a spoilt position changes a count depends on the order of the engine's moves.
constexpr Odds odds_inside_a_perft{8, 5};
constexpr std::size_t most_classes_inside_a_perft = 60;
/// From depth 4, a hash table can give such counts too.
constexpr int deepest_unhashed = 3;

/// Probes whether a count is not made up of what the engine counts when it is sent each move.
std::optional<bool> contradicts_itself(Inquiry& inquiry, const Node& node, int depth) {
    const std::optional<DivideDiff> diff = inquiry.diff(node, depth);
    if (!diff || !diff->differs()) return diff ? std::optional(false) : std::nullopt;
    Position position = node.position(inquiry.generator());
    if (!diff->has_move_lists) {
        if (inquiry.miscounts(node, 1) != false) return std::nullopt;
        Count sum = 0;
        for (const Move& move : inquiry.generator().legal_moves(position))
            sum += inquiry.total(node.after(move), depth - 1).value_or(0);
        return sum != diff->actual;
    }
    return std::ranges::any_of(diff->miscounts, [&](const Miscount& miscount) {
        const std::optional<Move> move = inquiry.generator().find_move(position, miscount.move);
        return move && inquiry.total(node.after(*move), depth - 1) != miscount.actual;
    });
}

/// Returns whether a move is miscounted that has no move of the class below it, so that an earlier
/// move has left the position spoilt. A count that another move has may come from a hash table.
bool spoils_later_moves(Inquiry& inquiry, const Node& node, int depth, const MoveClass& moves) {
    const Generator& generator = inquiry.generator();
    const std::optional<Divide> answer = inquiry.divide(node, depth);
    const std::optional<DivideDiff> diff = inquiry.diff(node, depth);
    if (!answer || !diff) return false;
    Position position = node.position(generator);
    const MoveList legal = generator.legal_moves(position);
    return std::ranges::any_of(diff->miscounts, [&](const Miscount& miscount) {
        const std::optional<Move> move = generator.find_move(position, miscount.move);
        return move && !moves.has(position, legal, *move) &&
               !count_has(generator, node.after(*move), depth - 1, moves) &&
               std::ranges::count(answer->moves, miscount.actual, &MoveNodes::nodes) == 1;
    });
}

/// Returns whether each wrong count lies between the right one and that without castling.
bool only_loses_castling(Inquiry& inquiry, const std::vector<Node>& nodes, int depth) {
    const auto lacks_only_castling = [&](Node node) -> std::optional<bool> {
        const std::optional<DivideDiff> diff = inquiry.diff(node, depth);
        if (!diff || !diff->differs()) return std::nullopt;
        for (const Square square : SquareSet(node.root.castlers()))
            node.root.unmark(square, castling_mark);
        return diff->actual < diff->expected && diff->actual >= inquiry.right_total(node, depth);
    };
    return mostly(true, nodes, lacks_only_castling, {.exceptions = 0});
}

std::vector<MoveClass> classes_in_count(Inquiry& inquiry, int depth) {
    std::vector<MoveClass> classes;
    any_position_below(
        inquiry.generator(), inquiry.node(), depth - 1,
        [&](Position& position, const MoveList& legal) {
            MoveList tried;
            inquiry.generator().referee().pseudo_legal_moves(position, tried, Listing::by_policy);
            for (const Move& move : tried) {
                // The squares of plain moves would make far too many classes.
                const bool is_plain = apparent_features(position, move).empty();
                for (MoveClass& one : classes_of(position, legal, move)) {
                    if (!(is_plain && one.is_narrowed()) && !one.needs_sending &&
                        std::ranges::count(classes, one.words, &MoveClass::words) == 0)
                        classes.push_back(std::move(one));
                }
            }
            return classes.size() > 4 * most_classes_inside_a_perft;
        });
    inquiry.samples().sort_broadest_first(classes);
    classes.resize(std::min(classes.size(), most_classes_inside_a_perft));
    return classes;
}

Bug bug_in_taking_back(const MoveClass& moves, std::string name, std::optional<Routine> routine) {
    const auto may_cause = [moves](Inquiry& inquiry) { return is_made_in_count(inquiry, moves); };
    const auto predicts = [may_cause](Inquiry& inquiry) {
        return inquiry.symptom().at.depth > 1 && may_cause(inquiry);
    };
    return {std::move(name), routine, predicts, may_cause};
}

Probe contradiction_at(Inquiry& inquiry, int depth) {
    return [&inquiry, depth](const Node& node) {
        return inquiry.cheap_depth(node, depth) == depth ? contradicts_itself(inquiry, node, depth)
                                                         : std::nullopt;
    };
}

/// Tests for a legal move that is in `whole`, in a count that has no move of `part`.
SamplePositions::Test has_only_the_rest(const Inquiry& inquiry, const MoveClass::Test& whole,
                                        const MoveClass& part, int depth) {
    return [&inquiry, &whole, &part, depth](Position& position, const MoveList& legal) {
        return std::ranges::any_of(
                   legal, [&](const Move& move) { return whole(position, legal, move); }) &&
               !count_has(inquiry.generator(), {position}, depth, part);
    };
}

/// Returns whether the positions are right that have the broader class, but not the narrowed one.
/// In a shallow count, the order of the moves may hide the bug for one colour.
bool needs_the_narrowing(Inquiry& inquiry, const MoveClass& narrowed, int depth) {
    const auto others = [&](int plies) {
        return inquiry.samples().positions_where(
            has_only_the_rest(inquiry, narrowed.broader, narrowed, plies));
    };
    return mostly(false, others(depth), contradiction_at(inquiry, depth), {12, 0}) &&
           !mostly(true, others(deepest_unhashed), contradiction_at(inquiry, deepest_unhashed),
                   {2, 12});
}

/// Returns whether positions with the class `whole` go wrong only if they have the class `part`
/// too. Most positions with a right to castle also have a castling, for example.
bool is_the_faulty_part(Inquiry& inquiry, const MoveClass& part, const MoveClass& whole,
                        int depth) {
    if (part.is_narrowed())
        return part.broader_words == whole.words && needs_the_narrowing(inquiry, part, depth);
    if (part.is_by_piece) return false;
    const Position example = inquiry.node().position(inquiry.generator());
    const SamplePositions::Test is_control = has_only_the_rest(inquiry, whole.has, part, depth);
    std::vector<Node> controls = inquiry.samples().positions_where(is_control, example);
    // The small samples seldom have a piece that is shut in, as a king that may castle often is.
    constexpr Odds odds{8, 0};
    for (Node node : inquiry.samples().played()) {
        if (std::ssize(controls) >= 2 * odds.needed) break;
        if (is_control(node.root, inquiry.generator().legal_moves(node.root)))
            controls.push_back(std::move(node));
    }
    return mostly(false, controls, contradiction_at(inquiry, depth), odds);
}

std::optional<Bug> bug_at_depth(Inquiry& inquiry, const MoveClass& moves,
                                std::vector<MoveClass> classes, int depth) {
    const Position example = inquiry.node().position(inquiry.generator());
    const Probe fails = contradiction_at(inquiry, depth);
    const std::vector<Node> members =
        inquiry.samples().moves_in(moves, moves.may_be_chance() ? nullptr : &example);
    std::vector<Node> with = members;
    for (Node& node : with) node.line.clear();
    if (!mostly(true, with, fails, odds_inside_a_perft)) return std::nullopt;
    if (moves.words == every_move)
        return bug_in_taking_back(
            moves, "counts otherwise inside its perft than when it is sent the same moves", {});
    const std::vector<Node> without = inquiry.samples().positions_where(
        [&](Position& position, const MoveList&) {
            return !count_has(inquiry.generator(), {position}, depth, moves);
        },
        example);
    if (!mostly(false, without, fails, {.needed = 14}) ||
        (moves.is_narrowed() && !needs_the_narrowing(inquiry, moves, depth)))
        return std::nullopt;
    std::erase_if(classes, [&](const MoveClass& one) { return one.words == moves.words; });
    for (const MoveClass& other : classes) {
        if (is_the_faulty_part(inquiry, other, moves, depth))
            return bug_at_depth(inquiry, other, classes, depth);
    }
    if (mostly(true, members, std::bind_front(makes_wrongly, std::ref(inquiry))))
        return bug_in_making(moves, LineFault::when_made);
    if (std::ranges::none_of(with, [](const Node& node) { return node.root.castlers().empty(); }) &&
        only_loses_castling(inquiry, with, depth)) {
        const MoveClass castling{"castling",
                                 [](const Position&, const MoveList&, const Move& move) {
                                     return move.kind == MoveKind::castling;
                                 }};
        return bug_in_taking_back(
            castling,
            "loses castling rights inside its perft, and keeps them when it is sent the same moves",
            Routine::taking_moves_back);
    }
    const bool is_in_taking_back =
        mostly(true, with,
               [&](const Node& node) { return spoils_later_moves(inquiry, node, depth, moves); },
               {.needed = 3, .exceptions = 20});
    if (is_in_taking_back)
        return bug_in_taking_back(moves,
                                  "does not restore the position when it takes back " + moves.words,
                                  Routine::taking_moves_back);
    // A move that is listed twice also contradicts the counts of moves that are sent.
    if (!mostly(false, with, [&](const Node& node) { return inquiry.miscounts(node, 1); }))
        return std::nullopt;
    return bug_in_taking_back(
        moves, "miscounts positions with " + moves.words + ", but only inside its perft", {});
}

}  // namespace

std::optional<Bug> bug_inside_the_perft(Inquiry& inquiry) {
    const Node& node = inquiry.node();
    const int shown_at = inquiry.symptom().at.depth;
    // A position that is wrong from the start may be what is not restored.
    if (shown_at > deepest_unhashed || inquiry.prints_rightly(node) == false) return std::nullopt;
    if (shown_at == 1 && contradicts_itself(inquiry, node, 2) != true &&
        contradicts_itself(inquiry, node, inquiry.cheap_depth(node, deepest_unhashed)) != true)
        return std::nullopt;
    const std::vector<MoveClass> classes = classes_in_count(inquiry, shown_at);
    // The class of all moves has no controls, and says the least.
    const auto turn_of = [](const MoveClass& moves) {
        return moves.words == every_move ? 2 : moves.is_narrowed() ? 1 : 0;
    };
    for (const int turn : {0, 1, 2}) {
        for (int depth = 2; depth <= deepest_unhashed; ++depth) {
            for (const MoveClass& moves : classes) {
                if (turn_of(moves) != turn) continue;
                if (std::optional<Bug> bug = bug_at_depth(inquiry, moves, classes, depth))
                    return bug;
            }
        }
    }
    return std::nullopt;
}

}  // namespace legwork
