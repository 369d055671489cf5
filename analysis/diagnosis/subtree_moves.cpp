#include "analysis/diagnosis/subtree_moves.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "analysis/diagnosis/shrink.hpp"
#include "analysis/diagnosis/tempting_moves.hpp"

namespace legwork::harness {
namespace {

constexpr Count nodes_of_a_subtree = 100'000;

/// What a move, or a set of them, adds to the totals at depths 1 to 3.
using Share = std::array<Count, 3>;

void add_share(Share& sum, const Share& share) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += share[i];
}

struct Subtree {
    Move move;
    Share share;
    bool is_refused = false;  // the piece can make it, but a rule forbids it
};

/// Leaves out a move after which the engine cannot be given the position, and a castling that has
/// no partner to move.
std::vector<Subtree> subtrees_of(const CounterPair& counters, const Position& position,
                                 const MoveList& moves) {
    std::vector<Subtree> subtrees;
    for (const Move& move : moves) {
        if (move.kind == MoveKind::castling && !position.at(move.partner).is_piece()) continue;
        Position after = position;
        counters.generator.play(after, move);
        const std::optional<Node> child = node_from_fen(counters, after);
        if (!child) continue;
        subtrees.push_back({move,
                            {1, counters.suspect.perft(*child, 1, nodes_of_a_subtree).total,
                             counters.suspect.perft(*child, 2, nodes_of_a_subtree).total}});
    }
    return subtrees;
}

/// The sets of moves that one fault may hit, and whose shares come to `gap`.
std::set<std::set<std::string>> sets_that_fill(const Position& position,
                                               const std::vector<Subtree>& subtrees,
                                               const Share& gap) {
    std::map<std::array<int, 3>, std::pair<std::set<std::string>, Share>> sets;
    for (std::size_t i = 0; i < subtrees.size(); ++i) {
        const Move& move = subtrees[i].move;
        const std::array<std::array<int, 3>, 7> likenesses{{
            {0, static_cast<int>(i), 0},
            {1, move.from, move.to},
            {2, move.from, 0},
            {3, move.piece.index(), static_cast<int>(move.kind)},
            {4, move.piece.index(), move.arrives.index()},
            {5, move.piece.index(),
             move.opens_en_passant ? 2
             : move.captures()     ? 1
                                   : 0},
            {6, subtrees[i].is_refused ? -1 : static_cast<int>(i), 0},
        }};
        for (const std::array<int, 3>& likeness : likenesses) {
            sets[likeness].first.insert(spell(position, move));
            add_share(sets[likeness].second, subtrees[i].share);
        }
    }
    std::set<std::set<std::string>> filling;
    for (const auto& [likeness, set] : sets) {
        if (set.second == gap) filling.insert(set.first);
    }
    return filling;
}

}  // namespace

std::vector<MoveDifference> moves_shown_by_subtrees(const CounterPair& counters, const Node& node,
                                                    const Contrast& contrast) {
    const Generator& generator = counters.generator;
    Position position = node.position(generator);
    const MoveList legal = generator.legal_moves(position);
    std::vector<Subtree> subtrees = subtrees_of(counters, position, legal);
    if (subtrees.size() != legal.size() || contrast.expected != legal.size()) return {};

    Share of_legal{};
    for (const Subtree& subtree : subtrees) add_share(of_legal, subtree.share);
    const bool has_too_few = contrast.actual < contrast.expected;
    Share gap{};
    for (int depth = 1; depth <= std::ssize(gap); ++depth) {
        const Count total = counters.suspect.perft(node, depth, nodes_of_a_subtree).total;
        gap[depth - 1] = has_too_few ? of_legal[depth - 1] - total : total - of_legal[depth - 1];
    }
    if (!has_too_few) {
        const std::vector<RefusedMove> refused = generator.refused_moves(position);
        for (Subtree& subtree :
             subtrees_of(counters, position, tempting_moves(generator, position))) {
            subtree.is_refused = std::ranges::count(refused, subtree.move, &RefusedMove::move) != 0;
            subtrees.push_back(subtree);
        }
    }
    const std::set<std::set<std::string>> filling = sets_that_fill(position, subtrees, gap);
    if (filling.size() != 1) return {};

    using Kind = reports::FindingKind;
    std::vector<MoveDifference> differences;
    for (const std::string& move : *filling.begin()) {
        differences.push_back(has_too_few ? MoveDifference{Kind::missing, move, 0}
                              : generator.find_move(position, move)
                                  ? MoveDifference{Kind::duplicate, move, 2}
                                  : MoveDifference{Kind::extra, move, 1});
    }
    return differences;
}

}  // namespace legwork::harness
