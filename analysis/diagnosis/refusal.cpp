#include "analysis/diagnosis/refusal.hpp"

#include <algorithm>
#include <set>

#include "analysis/diagnosis/records.hpp"
#include "analysis/diagnosis/reproduction.hpp"
#include "analysis/positions/steered_play.hpp"
#include "analysis/suite/expectations.hpp"
#include "engine/core/text.hpp"
#include "legwork/fen.hpp"
#include "reports/text/escape.hpp"

namespace legwork::harness {
namespace {

/// Positions of the game that differ in their number of moves, from each other and from `count`.
/// They have no castling rights or other marks, so the suspect is likely to take them.
std::vector<Node> other_positions(const CounterPair& counters, const Position& like, Count count) {
    constexpr std::size_t enough = 2;
    constexpr int most_tries = 60;
    const Generator& generator = counters.generator;
    const FenOptions reading{.chess960 = like.chess960()};
    SteeredPlay play(generator, start_position(generator.rules(), reading), 1);
    std::set<Count> counts{0, count};
    std::vector<Node> others;
    for (int tried = 0; tried < most_tries && others.size() < enough; ++tried) {
        Position position = play.next();
        for (const Square square : SquareSet(position.castlers()))
            position.set_marks(square, position.marks(square) & ~castling_mark);
        position.clear_en_passant();
        if (counters.can_hold(position) && counts.insert(perft(generator, position, 1)).second)
            others.push_back({std::move(position)});
    }
    return others.size() == enough ? others : std::vector<Node>{};
}

void note_what_it_printed(reports::Finding& finding, const PerftAnswer& answer) {
    constexpr std::size_t longest_line = 200;
    const auto said = std::ranges::find_if(
        answer.set_up_lines, [](const std::string& line) { return !trimmed(line).empty(); });
    if (said != answer.set_up_lines.end())
        finding.notes.push_back("It printed: " + reports::printable(said->substr(0, longest_line)));
}

std::optional<reports::Finding> refused_position(const CounterPair& counters, const Node& node) {
    const Contrast contrast = contrast_at(counters, node, 1);
    if (!contrast.differs()) return std::nullopt;
    const Count right = contrast.expected;
    const std::vector<Node> others = other_positions(counters, node.root, right);
    PerftAnswer answer;
    bool takes_others = true;
    for (const Node& other : others) {
        const Count before = counters.suspect.perft(other, 1, 0).total;
        answer = counters.suspect.perft(node, 1, 0);
        if (answer.total != before) return std::nullopt;
        takes_others = takes_others && before == counters.judge.perft(other, 1, 0).total;
    }
    if (answer.total == 0) return std::nullopt;  // the moves are missing, and that says it better
    reports::Finding finding = finding_at(
        node.root, reports::FindingKind::refusal, "",
        takes_others ? "The engine does not take this legal position, and counts the previous one."
                     : "The engine gives the same count whatever position it is sent.");
    note_what_it_printed(finding, answer);
    finding.fault = takes_others ? "refusal: position" : "refusal: every position";
    if (takes_others) {
        // A fresh process counts the start position instead, which may have as many moves.
        const Count fresh = perft(counters.generator, start_position(node.root.shared_rules()), 1);
        finding.case_yaml = reproducing_case(counters.generator, node, fresh == right ? 2 : 1,
                                             "refusal", CaseDetail::total);
    }
    return finding;
}

std::optional<reports::Finding> refused_move(const CounterPair& counters, const Node& node) {
    if (!counters.suspect.takes_moves()) return std::nullopt;
    Node parent = node;
    parent.line.pop_back();
    PerftAnswer answer;
    int telling_depth = 0;
    CaseDetail detail = CaseDetail::by_move;
    for (int depth = 1; depth <= std::min(2, counters.suspect.deepest()); ++depth) {
        const PerftAnswer before = counters.suspect.perft(parent, depth, 0);
        answer = counters.suspect.perft(node, depth, 0);
        if (answer.total != before.total) return std::nullopt;
        const PerftAnswer right = counters.judge.perft(node, depth, 0);
        if (detail == CaseDetail::by_move &&
            contrast_of(counters.generator, node, depth, right, answer).differs()) {
            telling_depth = depth;
            if (right.total != answer.total) detail = CaseDetail::total;
        }
        // Castling is spelt by the position, so only most of the two lists need be the same.
        const NodesByMove old_moves = nodes_by_move(before.moves);
        const auto kept = std::ranges::count_if(
            answer.moves, [&](const MoveNodes& line) { return old_moves.contains(line.move); });
        if (2 * kept < std::ssize(answer.moves)) return std::nullopt;
    }
    if (telling_depth == 0) return std::nullopt;

    const Position position = parent.position(counters.generator);
    const std::string move = spell(position, node.line.back());
    reports::Finding finding =
        finding_at(position, reports::FindingKind::refusal, move,
                   "The engine does not play the legal move " + move +
                       " when it is sent, and counts the position before it.");
    finding.path = parent.spelt_line(counters.generator);
    note_what_it_printed(finding, answer);
    finding.fault = "refusal: move";
    finding.case_yaml =
        reproducing_case(counters.generator, node, telling_depth, "refusal " + move, detail);
    return finding;
}

}  // namespace

std::optional<reports::Finding> refusal_at(const CounterPair& counters, const Node& node) {
    const Node root{.root = node.root, .verbatim_fen = node.verbatim_fen};
    std::optional<reports::Finding> finding = refused_position(counters, root);
    return finding || node.line.empty() ? finding : refused_move(counters, node);
}

}  // namespace legwork::harness
