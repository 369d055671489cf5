#include "analysis/diagnosis/silent_moves.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "analysis/counting/failure.hpp"
#include "analysis/diagnosis/subtree_moves.hpp"

namespace legwork::harness {
namespace {

/// One depth is too few: both sides often have equally many moves.
constexpr int telling_depth = 3;
constexpr Count telling_nodes = 100'000;

/// Moves that hardly any engine accepts, to show up one that plays whatever it is sent.
constexpr std::size_t control_moves = 4;

std::vector<Count> telling_counts(PerftSource& source, const Node& node) {
    std::vector<Count> counts;
    for (int depth = 1; depth <= telling_depth; ++depth) {
        counts.push_back(source.perft(node, depth, telling_nodes).total);
    }
    return counts;
}

bool counts_the_same(PerftSource& source, const Node& node, const std::vector<Count>& counts) {
    for (int depth = 1; depth <= telling_depth; ++depth) {
        if (source.perft(node, depth, telling_nodes).total != counts[depth - 1]) return false;
    }
    return true;
}

/// How often the source generates each of the moves, as far as it shows.
std::map<std::string, Count> moves_accepted(PerftSource& source, const Node& node,
                                            const Position& position, const MoveList& moves) {
    std::map<std::string, Count> accepted;
    const PerftAnswer answer = source.perft(node, 1, 0);
    for (const MoveNodes& entry : answer.moves) ++accepted[entry.move];
    if (answer.lists_moves()) return accepted;
    const std::vector<Count> unmoved = telling_counts(source, node);
    for (const Move& move : moves) {
        if (!counts_the_same(source, node.after(move), unmoved))
            accepted[spell(position, move)] = 1;
    }
    return accepted;
}

/// Each piece to each square that it could conceivably enter.
MoveList conceivable_moves(const Position& position) {
    const Colour side = position.side();
    const Rules& rules = position.rules();
    const SquareSet targets =
        position.vacant() |
        position.squares(opponent(side), rules.all_types() - rules.royals[opponent(side)]);
    MoveList moves;
    for (const Square from : position.squares(side)) {
        for (const Square to : targets) {
            moves.push_back({from, to, position.at(from), position.at(from), position.at(to)});
        }
    }
    return moves;
}

/// An engine that goes by paths lists a move once for each.
std::vector<MoveDifference> doubled_by_paths(const Generator& generator, Position& position,
                                             const Contrast& contrast) {
    const MoveList paths = generator.legal_paths(position);
    if (contrast.actual != paths.size() || contrast.expected >= contrast.actual) return {};
    std::map<std::string, Count> times;
    for (const Move& move : paths) ++times[spell(position, move)];
    std::vector<MoveDifference> doubled;
    for (const auto& [move, count] : times) {
        if (count > 1) doubled.push_back({reports::FindingKind::duplicate, move, count});
    }
    return doubled;
}

std::vector<MoveDifference> differently_accepted(const CounterPair& counters, const Node& node,
                                                 const Position& position, const MoveList& moves,
                                                 const Contrast& contrast) {
    const auto expected = moves_accepted(counters.judge, node, position, moves);
    const auto actual = moves_accepted(counters.suspect, node, position, moves);
    if (expected.size() != contrast.expected || actual.size() != contrast.actual) return {};
    std::vector<MoveDifference> differences;
    for (const auto& [move, times] : expected) {
        if (!actual.contains(move)) differences.push_back({reports::FindingKind::missing, move, 0});
    }
    for (const auto& [move, times] : actual) {
        if (!expected.contains(move)) {
            differences.push_back({reports::FindingKind::extra, move, times});
        }
    }
    return differences;
}

/// The legal moves, and ever wider circles of illegal ones.
std::array<MoveList, 3> circles_of_moves(const Generator& generator, Position& position) {
    const MoveList conceivable = conceivable_moves(position);
    const auto controls = static_cast<std::ptrdiff_t>(std::min(control_moves, conceivable.size()));
    const MoveList legal = generator.legal_moves(position);
    MoveList near = legal;
    near.insert(near.end(), conceivable.end() - controls, conceivable.end());
    for (const RefusedMove& entry : generator.refused_moves(position)) near.push_back(entry.move);
    MoveList all = near;
    all.insert(all.end(), conceivable.begin(), conceivable.end());
    return {legal, near, all};
}

}  // namespace

bool ignores_move(PerftSource& source, const Node& node, const Move& move) {
    return counts_the_same(source, node.after(move), telling_counts(source, node));
}

std::vector<MoveDifference> infer_move_differences(const CounterPair& counters, const Node& node,
                                                   const Contrast& contrast) {
    Position position = node.position(counters.generator);
    std::vector<MoveDifference> found = doubled_by_paths(counters.generator, position, contrast);
    const auto attempt = [&](const auto& method) {
        try {
            if (found.empty()) found = method();
        } catch (const EngineFailure&) {
            // It was sent moves that it does not know, so this is no fault of its own.
        } catch (const CannotAsk&) {
            // Likewise.
        }
    };
    const auto send_each = [&](const MoveList& moves) {
        if (!counters.suspect.takes_moves()) return;
        attempt([&] { return differently_accepted(counters, node, position, moves, contrast); });
    };
    // The cheapest first, since each move costs some counts.
    const auto [legal, near, all] = circles_of_moves(counters.generator, position);
    send_each(legal);
    send_each(near);
    attempt([&] { return moves_shown_by_subtrees(counters, node, contrast); });
    send_each(all);
    return found;
}

}  // namespace legwork::harness
