#include "analysis/diagnosis/side_by_side.hpp"

#include <set>

#include "analysis/suite/expectations.hpp"

namespace legwork::harness {
namespace {

std::string signed_gap(Count ours, Count theirs) {
    if (ours == theirs) return "";
    return theirs > ours ? '+' + to_string(theirs - ours) : '-' + to_string(ours - theirs);
}

}  // namespace

SideBySide divides_side_by_side(const CounterPair& counters, const Node& node, int depth) {
    const PerftAnswer judge = counters.judge.perft(node, depth, 0);
    PerftAnswer suspect = counters.suspect.perft(node, depth, judge.total);
    if (suspect.moves.empty() && suspect.total != 0 && depth > 1) {
        Position position = node.position(counters.generator);
        for (const Move& move : counters.generator.legal_moves(position)) {
            suspect.moves.push_back(
                {spell(position, move),
                 counters.suspect.perft(node.after(move), depth - 1, judge.total).total});
        }
    }
    const NodesByMove ours = nodes_by_move(judge.moves);
    const NodesByMove theirs = nodes_by_move(suspect.moves);
    std::set<std::string> moves;
    for (const NodesByMove* side : {&ours, &theirs}) {
        for (const auto& [move, nodes] : *side) moves.insert(move);
    }
    SideBySide both{.table = {.headings = {"move", "legwork", "engine", "difference"}},
                    .differs = judge.total != suspect.total};
    for (const std::string& move : moves) {
        const Count own = ours.contains(move) ? ours.at(move) : 0;
        const Count other = theirs.contains(move) ? theirs.at(move) : 0;
        // Some engines print no line for a move with nothing below it.
        const bool is_untold = !suspect.lists_moves() || (own == 0 && !theirs.contains(move));
        const std::string gap = is_untold                ? ""
                                : !theirs.contains(move) ? "missing"
                                : !ours.contains(move)   ? "extra"
                                                         : signed_gap(own, other);
        both.differs = both.differs || !gap.empty();
        both.table.rows.push_back({move, ours.contains(move) ? to_string(own) : "-",
                                   theirs.contains(move) ? to_string(other) : "-", gap});
    }
    both.table.rows.push_back({"total", to_string(judge.total), to_string(suspect.total),
                               signed_gap(judge.total, suspect.total)});
    return both;
}

}  // namespace legwork::harness
