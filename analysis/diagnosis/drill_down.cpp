#include "analysis/diagnosis/drill_down.hpp"

#include <fmt/format.h>

#include <map>

#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/rulings.hpp"
#include "analysis/positions/features.hpp"
#include "engine/core/text.hpp"
#include "legwork/fen.hpp"
#include "reports/text/numbers.hpp"

namespace legwork {
namespace {

/// An engine that plays some other game differs in most of its moves, so only so many are
/// described.
constexpr std::size_t most_moves_told = 12;
/// Above this count, an engine that gives no answer may be merely slow, as would each further try.
constexpr Count most_nodes_of_a_traced_hang = 1'000'000;

/// Describes what the moves have in common that one bug is likely to hit together.
std::string sort_of(const Generator& generator, Position& position, const std::string& text) {
    const std::optional<Move> move = generator.find_move(position, text);
    if (!move || !move->piece.is_piece()) {
        return without_particulars(ruling_on(generator, position, text));
    }
    std::string sort = position.rules().of(move->piece).name;
    for (const Feature feature : apparent_features(position, *move)) {
        const bool is_ordinary = feature == Feature::capture || feature == Feature::castler_capture;
        if (!is_ordinary) sort += std::string(", ") + feature_name(feature);
    }
    return sort;
}

/// Returns a text that is equal for findings with one likely cause.
std::string fault_signature(const Generator& generator, const Divergence& divergence,
                            const std::optional<WrongMove>& move) {
    const DivideDiff& diff = divergence.diff;
    if (!move) return diff.actual < diff.expected ? "count: too few" : "count: too many";
    // An engine that thinks the game over has one fault, not one for each piece.
    const bool omits_all = diff.actual == 0 && diff.moves.size() > 1;
    Position position = divergence.node.position(generator);
    return std::string(to_string(move->kind)) + ": " +
           (omits_all ? "all" : sort_of(generator, position, move->move));
}

void add_routes(reports::Finding& finding, const Generator& generator, const Position& position) {
    for (const Duplicate& duplicate : find_duplicates(generator, position, 1)) {
        if (duplicate.move == finding.move) finding.routes = finding_of(duplicate, position).routes;
    }
}

reports::Finding move_finding(const ReferenceAndEngine& counters, Position position,
                              const WrongMove& difference) {
    const Count times = difference.times_listed;
    const std::string ruling = ruling_on(counters.generator, position, difference.move);
    const std::string act =
        times > 1 ? fmt::format("lists {} {}; it is {}", difference.move,
                                times == 2 ? "twice" : reports::counted(times, "time"), ruling)
                  : fmt::format("{} {}, which is {}", times == 0 ? "omits" : "lists",
                                difference.move, ruling);
    reports::Finding finding{.kind = difference.kind,
                             .message = as_sentence(counters.engine_name + ' ' + act),
                             .move = difference.move};
    if (difference.kind == reports::FindingKind::duplicate)
        add_routes(finding, counters.generator, position);
    return finding;
}

reports::Finding total_finding(const ReferenceAndEngine& counters, const Divergence& divergence) {
    const DivideDiff& diff = divergence.diff;
    reports::Finding finding{
        .kind = reports::FindingKind::count,
        .message =
            fmt::format("At depth {} of this position {} counts {}, and {} {}.", divergence.depth,
                        counters.engine_name, reports::grouped(diff.actual),
                        counters.reference_name, reports::grouped(diff.expected)),
        .depth = divergence.depth};
    if (diff.actual == diff.expected) {
        finding.message = fmt::format(
            "At depth {} of this position the total is right, but not the count below each move.",
            divergence.depth);
    }
    if (diff.has_move_lists && diff.miscounts.empty()) {
        finding.notes.emplace_back(
            "The count below every move is right, so the total is not their sum.");
    } else if (divergence.depth == 1) {
        finding.notes.emplace_back(
            "The engine prints only totals, and they did not show which move is wrong.");
    } else if (!counters.engine.takes_moves()) {
        finding.notes.emplace_back(
            "The counts agree when each position below is sent as a FEN, so the fault is in making "
            "a move or taking it back, or in a hash table.");
    } else {
        finding.notes.emplace_back(
            "The counts agree when each move is sent by itself, so the fault is in taking a move "
            "back, or in a hash table.");
    }
    if (!diff.miscounts.empty()) {
        const Miscount& first = diff.miscounts.front();
        finding.move = first.move;
        finding.notes.push_back(
            "The first count to differ is that of " + first.move +
            (first.previous_move.empty() ? "" : ", which comes after " + first.previous_move) +
            ".");
    }
    return finding;
}

/// Names the moves that an engine with too many may have. They cannot be tried on the engine, since
/// it cannot be asked to count below a move that leaves its king to be taken.
void note_forbidden_moves(reports::Finding& finding, const Generator& generator,
                          const Divergence& small) {
    const DivideDiff& diff = small.diff;
    if (small.depth != 1 || diff.has_move_lists || diff.actual <= diff.expected) return;
    Position position = small.node.position(generator);
    std::vector<std::string> moves;
    for (const RefusedMove& refused : generator.refused_moves(position)) {
        if (moves.size() < most_moves_told)
            moves.push_back(spell(position, refused.move) + " (" + refused.reason + ")");
    }
    if (moves.empty()) return;
    finding.notes.push_back(
        fmt::format("In the shrunken position the engine has {} too many. The likely ones are "
                    "those that a rule "
                    "forbids: {}.",
                    reports::counted(diff.actual - diff.expected, "move"), joined(moves, ", ")));
}

std::string how_it_shows(const ReferenceAndEngine& counters, const Node& small) {
    if (!small.verbatim_fen.empty())
        return "The fault shows only with the FEN exactly as the case writes it.";
    if (small.line.empty()) return "The fault shows from the FEN alone.";
    const std::string moves =
        joined(small.spelt_line(counters.generator), " ") + " from the shrunken position";
    if (!counters.node_from_fen(small.position(counters.generator))) {
        return "The fault shows after playing " + moves +
               "; an ordinary FEN cannot hold the result.";
    }
    return "The fault shows only after playing " + moves + ", so it is in making a move.";
}

std::string signed_gap(Count expected, Count actual) {
    if (expected == actual) return "";
    return actual > expected ? '+' + to_string(actual - expected)
                             : '-' + to_string(expected - actual);
}

/// Describes one move of a divergence or, without a move, its count.
reports::Finding divergence_finding(const ReferenceAndEngine& counters,
                                    const Divergence& divergence,
                                    const std::optional<WrongMove>& move) {
    reports::Finding finding =
        move ? move_finding(counters, divergence.node.position(counters.generator), *move)
             : total_finding(counters, divergence);
    locate(finding, counters.generator, divergence.node);
    finding.fault = fault_signature(counters.generator, divergence, move);
    return finding;
}

/// Adds what shrinking has found: the small position, the moves that it takes, a case, and the
/// likely bug. The note of a matching `convention` takes the place of a likely bug.
void add_reproduction(reports::Finding& finding, const ReferenceAndEngine& counters,
                      const Divergence& small, const std::optional<std::string>& convention) {
    if (convention) finding.notes.push_back(*convention);
    if (small.node.line.size() < plies_of_a_long_line) {
        finding.notes.push_back(how_it_shows(counters, small.node));
        if (finding.move.empty()) note_forbidden_moves(finding, counters.generator, small);
    }
    note_long_line(finding, small.node);
    if (counters.likely_bugs != nullptr && !convention) {
        const auto [known, is_new] =
            counters.likely_bugs->try_emplace(counters.generator.rules()->name + finding.fault);
        if (is_new) known->second = likely_bug(counters, small);
        finding.likely_bug = known->second;
    }
    // A missing move and an extra one can leave the total right.
    const bool total_is_right = small.diff.actual == small.diff.expected;
    add_case(
        finding, counters.generator,
        {small.node, small.depth, total_is_right ? Question::Kind::divide : Question::Kind::total});
}

/// A descent ends in a divergence, or at a node that the engine refuses, or with neither.
struct DescentEnd {
    std::optional<Divergence> divergence;
    std::optional<reports::Finding> refusal;
    std::optional<Node> refused;
};

DescentEnd descend_from(const ReferenceAndEngine& counters, const Node& node, int depth) {
    std::optional<Divergence> divergence = divergence_on_the_way(counters, node);
    const Node reached = divergence ? divergence->node : node;
    if (auto refusal = refusal_at(counters, reached)) return {{}, std::move(refusal), reached};
    if (!divergence) divergence = descend(counters, node, depth);
    if (divergence && divergence->node.line.size() > reached.line.size()) {
        if (auto refusal = refusal_at(counters, divergence->node))
            return {{}, std::move(refusal), divergence->node};
    }
    return {std::move(divergence)};
}

}  // namespace

reports::Finding plain_finding(const ReferenceAndEngine& counters, const Divergence& divergence) {
    const std::vector<WrongMove>& moves = divergence.diff.moves;
    reports::Finding finding = divergence_finding(
        counters, divergence, moves.empty() ? std::nullopt : std::optional(moves.front()));
    finding.notes.clear();  // they say what a descent has shown
    return finding;
}

std::optional<reports::Finding> smallest_fault_below(const ReferenceAndEngine& counters,
                                                     const Node& node, int depth,
                                                     const std::set<std::string>& known) {
    const auto [divergence, refusal, refused] = descend_from(counters, node, depth);
    if (refusal)
        return known.contains(refusal->fault) ? *refusal
                                              : smallest_refusal(counters, *refused, *refusal);
    if (!divergence) return std::nullopt;
    std::optional<WrongMove> chosen;
    for (const WrongMove& move : divergence->diff.moves) {
        chosen = move;
        if (!known.contains(fault_signature(counters.generator, *divergence, move))) break;
    }
    reports::Finding found = divergence_finding(counters, *divergence, chosen);
    if (known.contains(found.fault)) return found;

    const Divergence small = shrink(counters, *divergence, chosen);
    reports::Finding finding = divergence_finding(counters, small, chosen);
    finding.fault = found.fault;
    // A move that is read or made wrongly spoils the moves of many pieces, and is one fault.
    const Generator& generator = counters.generator;
    if (!small.node.line.empty() && counters.node_from_fen(small.node.position(generator))) {
        Position root = small.node.root;
        finding.fault = "after: " + sort_of(generator, root, spell(root, small.node.line.front()));
        if (known.contains(finding.fault)) return finding;
    }
    if (small.diff.actual == 0) finding.notes.emplace_back("The engine lists no move at all.");
    add_reproduction(finding, counters, small, convention_note(counters, node, depth));
    return finding;
}

std::vector<reports::Finding> drill_down(const ReferenceAndEngine& counters, const Node& node,
                                         int depth) {
    std::optional<Divergence> divergence;
    std::optional<std::string> convention;
    try {
        DescentEnd end = descend_from(counters, node, depth);
        if (end.refusal) {
            const reports::Finding small =
                smallest_refusal(counters, end.refused.value(), *end.refusal);
            end.refusal->shrunk_fen = small.shrunk_fen;
            end.refusal->case_yaml = small.case_yaml;
            return {std::move(*end.refusal)};
        }
        divergence = std::move(end.divergence);
        if (divergence && counters.likely_bugs != nullptr)
            convention = convention_note(counters, node, depth);
    } catch (const EngineFailure& failure) {
        reports::Finding finding = finding_of(failure);
        finding.notes.emplace_back("This happened while legwork was looking for the wrong move.");
        return {finding};
    } catch (const CannotAsk& refusal) {
        return {{.message = as_sentence(std::string("the wrong move was not found, because ") +
                                        refusal.what())}};
    }
    if (!divergence) return {};

    const std::vector<WrongMove>& moves = divergence->diff.moves;
    const auto first = moves.empty() ? std::nullopt : std::optional(moves.front());
    std::vector<reports::Finding> findings{divergence_finding(counters, *divergence, first)};
    add_reproduction(findings.front(), counters, shrink(counters, *divergence, first), convention);

    std::vector<std::string> others;
    for (std::size_t i = 1; i < moves.size(); ++i) {
        if (i < most_moves_told) {
            findings.push_back(divergence_finding(counters, *divergence, moves[i]));
        } else {
            others.push_back(fmt::format("{} ({})", moves[i].move, to_string(moves[i].kind)));
        }
    }
    if (!others.empty()) findings.back().notes.push_back("Also: " + joined(others, ", ") + ".");
    return findings;
}

reports::Finding traced_failure(const ReferenceAndEngine& counters, const Node& node, int depth,
                                const EngineFailure& failure, bool shrinks) {
    reports::Finding finding = finding_of(failure);
    const bool is_hang = failure.is_hang();
    const bool is_small = counters.likely_nodes <= most_nodes_of_a_traced_hang;
    const bool is_traceable = failure.is_crash() || (is_hang && is_small);
    const FailureSite site = is_traceable ? descend_to_failure(counters, node, depth, failure)
                                          : FailureSite{node, depth};
    locate(finding, counters.generator, site.node);
    if (!site.recurs) {
        finding.notes.emplace_back(
            "A fresh process counts this position without a crash, so an earlier position may "
            "have overrun an array, such as the list of moves.");
        return finding;
    }
    finding.notes.push_back(fmt::format("This happens at depth {} of this position.", site.depth));
    if (is_hang) finding.notes.emplace_back("If the engine is only slow, raise --engine-timeout.");
    if (!is_small) return finding;
    const Node small =
        is_traceable && shrinks ? shrink_failure(counters, site, failure) : site.node;
    note_long_line(finding, small);
    add_case(finding, counters.generator, {small, site.depth});
    return finding;
}

SideBySide divides_side_by_side(const ReferenceAndEngine& counters, const Node& node, int depth) {
    const Divide expected = counters.reference.divide(node, depth).value();
    Divide actual = counters.engine.divide(node, depth, expected.total).value();
    if (!actual.lists_moves() && depth > 1) {
        Position position = node.position(counters.generator);
        for (const Move& move : counters.generator.legal_moves(position)) {
            actual.moves.push_back(
                {spell(position, move),
                 counters.engine.divide(node.after(move), depth - 1, expected.total)
                     .value()
                     .total});
        }
    }
    struct Row {
        std::optional<Count> expected;
        std::optional<Count> actual;
        std::string difference;
    };
    std::map<std::string, Row> rows;
    for (const auto& [move, nodes] : expected.moves)
        rows[move].expected = rows[move].expected.value_or(0) + nodes;
    for (const auto& [move, nodes] : actual.moves)
        rows[move].actual = rows[move].actual.value_or(0) + nodes;
    const DivideDiff diff = counters.diff(node, depth, expected, actual);
    for (const WrongMove& move : diff.moves) rows[move.move].difference = to_string(move.kind);
    for (const Miscount& move : diff.miscounts)
        rows[move.move].difference = signed_gap(move.expected, move.actual);

    reports::Table table{.headings = {"move", "legwork", "engine", "difference"}};
    const auto cell = [](const std::optional<Count>& nodes) {
        return nodes ? to_string(*nodes) : "-";
    };
    for (const auto& [move, row] : rows)
        table.rows.push_back({move, cell(row.expected), cell(row.actual), row.difference});
    table.rows.push_back({"total", to_string(expected.total), to_string(actual.total),
                          signed_gap(expected.total, actual.total)});
    return {std::move(table), diff.differs()};
}

}  // namespace legwork
