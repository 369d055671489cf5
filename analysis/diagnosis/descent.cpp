#include "analysis/diagnosis/descent.hpp"

#include <algorithm>
#include <tuple>

#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/rulings.hpp"
#include "analysis/positions/shrink.hpp"

namespace legwork {
namespace {

/// Returns the moves below which the counts differ. Without lists, that may be any legal move.
MoveList moves_to_follow(const Generator& generator, const Node& node, const DivideDiff& diff) {
    Position position = node.position(generator);
    if (!diff.has_move_lists) return generator.legal_moves(position);
    MoveList moves;
    for (const Miscount& miscount : diff.miscounts) {
        if (const auto move = generator.find_move(position, miscount.move)) moves.push_back(*move);
    }
    return moves;
}

Divergence divergence_at_depth_1(const ReferenceAndEngine& counters, const Node& node,
                                 DivideDiff diff) {
    if (diff.has_move_lists) return {node, 1, std::move(diff)};
    // Finding the move takes thousands of counts, and a long game would be sent for each.
    const bool is_long = node.line.size() >= plies_of_a_long_line;
    const std::optional<Node> asked =
        is_long ? counters.node_from_fen(node.position(counters.generator)) : node;
    if (asked && (!is_long || counters.diff_at(*asked, 1).actual == diff.actual))
        diff.moves = infer_move_differences(counters, *asked, diff);
    return {node, 1, std::move(diff)};
}

std::optional<Divergence> follow_move(const ReferenceAndEngine& counters, const Node& node,
                                      const Move& move, int depth, bool is_known_to_differ) {
    const Node child = node.after(move);
    if (!is_known_to_differ) {
        if (!counters.diff_at(child, depth - 1).differs()) return std::nullopt;
        if (counters.engine.takes_moves() && ignores_move(counters.engine, node, move) !=
                                                 ignores_move(counters.reference, node, move)) {
            // The totals at depth 1 agreed only because an extra move stood in for this one.
            return divergence_at_depth_1(counters, node, counters.diff_at(node, 1));
        }
    }
    return descend(counters, child, depth - 1);
}

/// Returns what must stay as it is while a position is shrunk, or it would show another fault.
std::string circumstances(const Generator& generator, const Node& node,
                          const std::optional<WrongMove>& move) {
    Position position = node.position(generator);
    return generator.ending(position).value_or("") +
           (move ? ruling_on(generator, position, move->move) : "");
}

bool shows_same_fault(const DivideDiff& diff, const DivideDiff& known,
                      const std::optional<WrongMove>& move) {
    if (move && diff.has_move_lists) return std::ranges::count(diff.moves, *move) != 0;
    return diff.differs() && diff.moves.empty() &&
           (diff.actual < diff.expected) == (known.actual < known.expected) &&
           (diff.actual > diff.expected) == (known.actual > known.expected);
}

}  // namespace

DivideDiff ReferenceAndEngine::diff_at(const Node& node, int depth) const {
    const Divide expected = reference.divide(node, depth, likely_nodes).value();
    return diff(node, depth, expected,
                engine.divide(node, depth, std::max(likely_nodes, expected.total)).value());
}

DivideDiff ReferenceAndEngine::diff(const Node& node, int depth, const Divide& expected,
                                    const Divide& actual) const {
    DivideDiff diff = diff_divides(expected, actual, depth);
    if (diff.miscounts.empty()) return diff;
    return diff_divides(expected, actual, depth,
                        moves_spelt_alike(generator, node.position(generator)));
}

std::optional<Node> ReferenceAndEngine::node_from_fen(const Position& position) const {
    std::optional<Position> read = through_fen(position);
    return read && can_hold(*read) ? std::optional(Node{std::move(*read)}) : std::nullopt;
}

std::optional<Divergence> descend(const ReferenceAndEngine& counters, const Node& node, int depth) {
    for (int tried = 1; tried <= depth; ++tried) {
        DivideDiff diff = counters.diff_at(node, tried);
        if (!diff.differs()) continue;
        if (tried == 1) return divergence_at_depth_1(counters, node, std::move(diff));
        for (const Move& move : moves_to_follow(counters.generator, node, diff)) {
            try {
                if (auto found = follow_move(counters, node, move, tried, diff.has_move_lists))
                    return found;
            } catch (const CannotAsk&) {
                // The fault may show below another move too.
            }
        }
        return Divergence{node, tried, std::move(diff)};
    }
    return std::nullopt;
}

std::optional<Divergence> divergence_on_the_way(const ReferenceAndEngine& counters,
                                                const Node& node) {
    // An engine that has gone wrong in a long line stays wrong, so that can be bisected.
    const std::size_t first = least_that(node.line.size(), [&](std::size_t moves) {
        return counters.diff_at(node.first_moves(moves), 1).differs();
    });
    if (first == node.line.size()) return std::nullopt;
    return descend(counters, node.first_moves(first), 1);
}

Divergence shrink(const ReferenceAndEngine& counters, Divergence divergence,
                  const std::optional<WrongMove>& move) {
    const Generator& generator = counters.generator;
    const std::string to_keep = circumstances(generator, divergence.node, move);
    bool has_hung = false;  // each further try would cost a time-out
    std::ignore = shrink_node(generator, divergence.node, [&](const Node& node) {
        if (has_hung || !counters.can_hold(node.root) ||
            circumstances(generator, node, move) != to_keep)
            return false;
        try {
            DivideDiff diff = counters.diff_at(node, divergence.depth);
            if (!shows_same_fault(diff, divergence.diff, move)) return false;
            divergence = {node, divergence.depth, std::move(diff)};
            return true;
        } catch (const EngineFailure& failure) {
            has_hung = failure.is_hang();
        } catch (const CannotAsk&) {
            // A position that cannot be sent is no use as a case.
        }
        return false;
    });
    return divergence;
}

FailureSite descend_to_failure(const ReferenceAndEngine& counters, const Node& node, int depth,
                               const EngineFailure& failure) {
    const auto fails_alike = [&](const Node& at, int plies) {
        const Answer answer = counters.engine.divide(at, plies, counters.likely_nodes);
        return answer.failure() != nullptr && answer.failure()->kind == failure.kind;
    };
    FailureSite site{node, 1};
    while (site.depth < depth && !fails_alike(node, site.depth)) ++site.depth;
    // A hang is not tried again, as that would cost a second time-out and tell little.
    if (site.depth == depth && failure.is_crash() && !fails_alike(node, depth)) {
        counters.engine.restart();  // it may crash after its answer
        return {node, depth, false};
    }
    for (; site.depth > 1; --site.depth) {
        Position position = site.node.position(counters.generator);
        const MoveList moves = counters.generator.legal_moves(position);
        const auto culprit = std::ranges::find_if(moves, [&](const Move& move) {
            return fails_alike(site.node.after(move), site.depth - 1);
        });
        if (culprit == moves.end()) break;
        site.node.line.push_back(*culprit);
    }
    return site;
}

Node shrink_failure(const ReferenceAndEngine& counters, const FailureSite& site,
                    const EngineFailure& failure) {
    // Each try that fails costs a new process, or a time-out.
    constexpr std::size_t longest_unshrunk_hang = 8;
    int failures_left = failure.is_crash()                              ? 40
                        : site.node.line.size() > longest_unshrunk_hang ? 6
                                                                        : 0;
    const auto fails_alike = [&](const Node& node) {
        if (failures_left == 0 || !counters.can_hold(node.root)) return false;
        const Answer answer = counters.engine.divide(node, site.depth, counters.likely_nodes);
        if (answer.failure() == nullptr) return false;
        --failures_left;
        return answer.failure()->kind == failure.kind;
    };
    const Node& whole = site.node;
    const std::size_t moves = least_that(whole.line.size(), [&](std::size_t fewer) {
        return fails_alike(whole.first_moves(fewer));
    });
    return shrink_node(counters.generator, whole.first_moves(moves), fails_alike);
}

}  // namespace legwork
