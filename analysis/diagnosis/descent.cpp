#include "analysis/diagnosis/descent.hpp"

#include <algorithm>

#include "analysis/counting/failure.hpp"
#include "analysis/diagnosis/silent_moves.hpp"

namespace legwork::harness {
namespace {

/// The moves below which the counts differ, or for want of lists all that might be those.
MoveList doubtful_moves(const CounterPair& counters, const Node& node, const Contrast& contrast) {
    Position position = node.position(counters.generator);
    if (!contrast.has_move_lists) return counters.generator.legal_moves(position);
    MoveList moves;
    for (const BranchDifference& branch : contrast.branches) {
        if (const auto move = counters.generator.find_move(position, branch.move)) {
            moves.push_back(*move);
        }
    }
    return moves;
}

std::optional<Divergence> follow_move(const CounterPair& counters, const Node& node,
                                      const Move& move, int depth, bool is_known_to_differ) {
    const Node child = node.after(move);
    if (!is_known_to_differ) {
        if (!contrast_at(counters, child, depth - 1).differs()) return std::nullopt;
        if (counters.suspect.takes_moves() && ignores_move(counters.suspect, node, move) !=
                                                  ignores_move(counters.judge, node, move)) {
            // The totals at depth 1 agreed only because another move stood in for this one.
            Contrast here = contrast_at(counters, node, 1);
            here.moves = infer_move_differences(counters, node, here);
            return Divergence{node, 1, std::move(here)};
        }
    }
    return descend(counters, child, depth - 1);
}

/// The counts differ at this depth, and at no shallower one.
Divergence follow_difference(const CounterPair& counters, const Node& node, int depth,
                             Contrast contrast) {
    if (depth == 1 && !contrast.has_move_lists) {
        contrast.moves = infer_move_differences(counters, node, contrast);
    }
    if (depth == 1) return {node, depth, std::move(contrast)};

    for (const Move& move : doubtful_moves(counters, node, contrast)) {
        try {
            if (auto found = follow_move(counters, node, move, depth, contrast.has_move_lists))
                return *found;
        } catch (const CannotAsk&) {
            // The fault may show below another move too.
        }
    }
    return {node, depth, std::move(contrast)};
}

bool fails_with(const CounterPair& counters, const Node& node, int depth,
                reports::FindingKind kind) {
    try {
        (void)counters.suspect.perft(node, depth, counters.likely_nodes);
        return false;
    } catch (const EngineFailure& failure) {
        return failure.kind == kind;
    } catch (const CannotAsk&) {
        return false;
    }
}

}  // namespace

std::optional<Divergence> descend(const CounterPair& counters, const Node& node, int depth) {
    for (int tried = 1; tried <= depth; ++tried) {
        Contrast contrast = contrast_at(counters, node, tried);
        if (contrast.differs())
            return follow_difference(counters, node, tried, std::move(contrast));
    }
    return std::nullopt;
}

std::optional<Divergence> divergence_on_the_way(const CounterPair& counters, const Node& node) {
    Node before{.root = node.root, .verbatim_fen = node.verbatim_fen};
    for (const Move& move : node.line) {
        if (std::optional<Divergence> found = descend(counters, before, 1)) return found;
        before.line.push_back(move);
    }
    return std::nullopt;
}

FailureSite descend_to_failure(const CounterPair& counters, const Node& node, int depth,
                               reports::FindingKind kind) {
    FailureSite site{node, 1};
    while (site.depth < depth && !fails_with(counters, node, site.depth, kind)) ++site.depth;
    // A hang is not tried again, as that would cost a second time-out and tell little.
    if (site.depth == depth && kind == reports::FindingKind::crash &&
        !fails_with(counters, node, depth, kind)) {
        return {node, depth, false};
    }
    for (; site.depth > 1; --site.depth) {
        Position position = site.node.position(counters.generator);
        const MoveList moves = counters.generator.legal_moves(position);
        const auto culprit = std::find_if(moves.begin(), moves.end(), [&](const Move& move) {
            return fails_with(counters, site.node.after(move), site.depth - 1, kind);
        });
        if (culprit == moves.end()) break;
        site.node.line.push_back(*culprit);
    }
    return site;
}

}  // namespace legwork::harness
