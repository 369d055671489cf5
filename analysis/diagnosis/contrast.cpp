#include "analysis/diagnosis/contrast.hpp"

#include <algorithm>
#include <map>

#include "harness/engines/spelling.hpp"

namespace legwork::harness {
namespace {

struct BothSides {
    Count judge = 0;
    Count suspect = 0;
};

std::vector<MoveDifference> list_differences(const PerftAnswer& judge, const PerftAnswer& suspect,
                                             int depth) {
    // An engine that gathers its divide in a map shows a doubled move as a count of 2 at depth 1.
    const auto times = [&](const MoveNodes& entry) {
        return depth == 1 ? std::max<Count>(entry.nodes, 1) : 1;
    };
    std::map<std::string, BothSides> listed;
    for (const MoveNodes& entry : suspect.moves) listed[entry.move].suspect += times(entry);
    for (const MoveNodes& entry : judge.moves) {
        // Some engines print no line for a move with nothing below it.
        if (entry.nodes != 0 || listed.contains(entry.move))
            listed[entry.move].judge += times(entry);
    }

    using Kind = reports::FindingKind;
    std::vector<MoveDifference> differences;
    for (const auto& [move, count] : listed) {
        if (count.judge == count.suspect) continue;
        const Kind kind = count.suspect < count.judge ? Kind::missing
                          : count.judge == 0          ? Kind::extra
                                                      : Kind::duplicate;
        differences.push_back({kind, move, count.suspect});
    }
    return differences;
}

/// The moves that an engine may spell alike, each with the text that they share.
std::map<std::string, std::string> shared_spellings(const Generator& generator, const Node& node) {
    Position position = node.position(generator);
    std::map<std::string, std::string> shared;
    for (const Move& move : generator.legal_moves(position)) {
        if (move.victim_count != 0) {
            shared[spell(position, move)] = spell_without_legs(position, move);
        }
    }
    return shared;
}

/// Moves that are spelt alike are compared by their sum, as there is no telling whose count is
/// which.
std::vector<BranchDifference> branch_differences(const PerftAnswer& judge,
                                                 const PerftAnswer& suspect,
                                                 const std::map<std::string, std::string>& shared) {
    const auto group_of = [&](const std::string& move) {
        const auto found = shared.find(move);
        return found == shared.end() ? move : found->second;
    };
    std::map<std::string, BothSides> nodes;
    for (const MoveNodes& entry : judge.moves) nodes[group_of(entry.move)].judge += entry.nodes;
    for (const MoveNodes& entry : suspect.moves) nodes[group_of(entry.move)].suspect += entry.nodes;

    std::vector<BranchDifference> differences;
    std::string previous;
    for (const MoveNodes& entry : suspect.moves) {
        const BothSides& count = nodes[group_of(entry.move)];
        if (count.judge != count.suspect) differences.push_back({entry.move, previous});
        previous = entry.move;
    }
    return differences;
}

}  // namespace

Contrast contrast_at(const CounterPair& counters, const Node& node, int depth) {
    const PerftAnswer judge = counters.judge.perft(node, depth, counters.likely_nodes);
    const PerftAnswer suspect =
        counters.suspect.perft(node, depth, std::max(counters.likely_nodes, judge.total));
    return contrast_of(counters.generator, node, depth, judge, suspect);
}

Contrast contrast_of(const Generator& generator, const Node& node, int depth,
                     const PerftAnswer& judge, const PerftAnswer& suspect) {
    Contrast contrast{.expected = judge.total, .actual = suspect.total};
    // Below depth 1 an empty list may also be that of an engine that tells only totals.
    const auto has_list = [&](const PerftAnswer& answer) {
        return depth == 1 ? answer.lists_moves() : !answer.moves.empty();
    };
    contrast.has_move_lists = has_list(judge) && has_list(suspect);
    if (!contrast.has_move_lists) return contrast;
    contrast.moves = list_differences(judge, suspect, depth);
    if (contrast.moves.empty() && depth > 1) {
        contrast.branches = branch_differences(judge, suspect, shared_spellings(generator, node));
    }
    return contrast;
}

}  // namespace legwork::harness
