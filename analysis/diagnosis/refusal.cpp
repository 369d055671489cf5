#include "analysis/diagnosis/causes.hpp"

#include <algorithm>
#include <set>

#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/fresh_start.hpp"
#include "analysis/positions/shrink.hpp"
#include "analysis/positions/steered_play.hpp"
#include "engine/core/text.hpp"
#include "legwork/fen.hpp"
#include "reports/text/escape.hpp"

namespace legwork {
namespace {

/// Returns two positions of the game whose numbers of moves differ from each other and from
/// `count`. They have no castling rights or other marks, so the engine is likely to take them.
std::vector<Node> other_positions(const ReferenceAndEngine& counters, const Position& like,
                                  Count count) {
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

void note_what_it_printed(reports::Finding& finding, const Divide& answer) {
    constexpr std::size_t longest_line = 200;
    const auto said = std::ranges::find_if(
        answer.set_up_lines, [](const std::string& line) { return !trimmed(line).empty(); });
    if (said != answer.set_up_lines.end())
        finding.notes.push_back("The engine printed: " +
                                reports::printable(said->substr(0, longest_line)));
}

std::optional<reports::Finding> refused_position(const ReferenceAndEngine& counters,
                                                 const Node& node) {
    const DivideDiff diff = counters.diff_at(node, 1);
    if (!diff.differs()) return std::nullopt;
    const Count right = diff.expected;
    const std::vector<Node> others = other_positions(counters, node.root, right);
    Divide answer;
    bool takes_others = true;
    for (const Node& other : others) {
        const Count before = counters.engine.divide(other, 1).value().total;
        answer = counters.engine.divide(node, 1).value();
        if (answer.total != before) return std::nullopt;
        takes_others = takes_others && before == counters.reference.divide(other, 1).value().total;
    }
    if (answer.total == 0) return std::nullopt;  // "the moves are missing" says that better
    reports::Finding finding = finding_at(
        node.root, reports::FindingKind::refusal, "",
        takes_others ? "The engine does not take this legal position, and counts the previous one."
                     : "The engine gives the same count whatever position it is sent.");
    note_what_it_printed(finding, answer);
    finding.fault = takes_others ? "refusal: position" : "refusal: every position";
    if (takes_others) {
        // A fresh process counts the start position instead, which may have as many moves.
        const Count fresh = perft(counters.generator, start_position(node.root.shared_rules()), 1);
        add_case(finding, counters.generator, {node, fresh == right ? 2 : 1});
    }
    return finding;
}

std::optional<reports::Finding> refused_move(const ReferenceAndEngine& counters, const Node& node) {
    if (!counters.engine.takes_moves()) return std::nullopt;
    Node parent = node;
    parent.line.pop_back();
    Divide answer;
    int wrong_depth = 0;
    Question::Kind kind = Question::Kind::divide;
    for (int depth = 1; depth <= std::min(2, counters.engine.max_depth()); ++depth) {
        const Divide before = counters.engine.divide(parent, depth).value();
        answer = counters.engine.divide(node, depth).value();
        if (answer.total != before.total) return std::nullopt;
        const Divide right = counters.reference.divide(node, depth).value();
        if (kind == Question::Kind::divide && counters.diff(node, depth, right, answer).differs()) {
            wrong_depth = depth;
            if (right.total != answer.total) kind = Question::Kind::total;
        }
        // Castling is spelt by the position, so only most of the two lists need be the same.
        const auto new_moves = std::ranges::count(diff_divides(before, answer, depth).moves,
                                                  reports::FindingKind::extra, &WrongMove::kind);
        if (2 * new_moves > std::ssize(answer.moves)) return std::nullopt;
    }
    if (wrong_depth == 0) return std::nullopt;

    const Position position = parent.position(counters.generator);
    const std::string move = spell(position, node.line.back());
    reports::Finding finding =
        finding_at(position, reports::FindingKind::refusal, move,
                   "The engine does not play the legal move " + move +
                       " when it is sent, and counts the position before it.");
    finding.path = parent.spelt_line(counters.generator);
    note_what_it_printed(finding, answer);
    finding.fault = "refusal: move";
    add_case(finding, counters.generator, {node, wrong_depth, kind});
    return finding;
}

}  // namespace

std::optional<reports::Finding> refusal_at(const ReferenceAndEngine& counters, const Node& node) {
    std::optional<reports::Finding> finding = refused_position(counters, node.first_moves(0));
    return finding || node.line.empty() ? finding : refused_move(counters, node);
}

reports::Finding smallest_refusal(const ReferenceAndEngine& counters, const Node& node,
                                  reports::Finding finding, const Faults& shown) {
    if (finding.case_yaml.empty()) return finding;
    const bool is_of_move = !finding.move.empty();
    const Node smallest = shrink_node(
        counters.generator, is_of_move ? node : node.first_moves(0), [&](const Node& smaller) {
            if (!counters.can_hold(smaller.root) || smaller.line.empty() == is_of_move)
                return false;
            std::optional<reports::Finding> refusal = refusal_at(counters, smaller);
            if (!refusal || refusal->fault != finding.fault) return false;
            finding = std::move(*refusal);
            return true;
        });
    note_long_line(finding, smallest);
    identify(counters,
             {.kind = finding.kind,
              .is_smallest = true,
              .at = {smallest, 1, counters.diff_at(smallest, 1)}},
             shown, finding);
    return finding;
}

bool knows_startpos(const ReferenceAndEngine& counters, const Position& start) {
    try {
        // An engine that ignores the word counts the position before.
        for (const Node& other :
             other_positions(counters, start, perft(counters.generator, start, 1)))
            std::ignore = counters.engine.divide(other, 1).value();
        const int depth = std::min(2, counters.engine.max_depth());
        return !counters.diff_at({start, {}, "startpos"}, depth).differs();
    } catch (const NoCount&) {
        return false;
    }
}

}  // namespace legwork
