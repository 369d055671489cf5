#include "analysis/diagnosis/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "analysis/diagnosis/fault_signature.hpp"
#include "analysis/diagnosis/likely_bug.hpp"
#include "analysis/diagnosis/matching_conventions.hpp"
#include "analysis/diagnosis/records.hpp"
#include "analysis/diagnosis/refusal.hpp"
#include "analysis/diagnosis/reproduction.hpp"
#include "analysis/diagnosis/ruling.hpp"
#include "analysis/diagnosis/shrink.hpp"
#include "engine/core/text.hpp"
#include "legwork/duplicates.hpp"
#include "legwork/fen.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

/// An engine that plays some other game differs in most of its moves.
constexpr std::size_t most_moves_told = 12;
/// Above this, an engine that gives no answer may be merely slow, and each trial would be too.
constexpr Count most_nodes_of_a_traced_hang = 1'000'000;

std::string as_sentence(const std::string& text) {
    return upper_case(text.substr(0, 1)) + text.substr(1) + '.';
}

void locate(reports::Finding& finding, const Generator& generator, const Node& node) {
    const Position position = node.position(generator);
    finding.fen = write_fen(position);
    finding.path = node.spelt_line(generator);
    finding.diagram = diagram_of(position, finding.move);
}

void add_routes(reports::Finding& finding, const Generator& generator, const Position& position) {
    for (const Duplicate& duplicate : find_duplicates(generator, position, 1)) {
        if (duplicate.move == finding.move) finding.routes = finding_of(duplicate, position).routes;
    }
}

reports::Finding move_finding(const CounterPair& counters, Position position,
                              const MoveDifference& difference) {
    const Count times = difference.times_listed;
    const std::string act = (times == 0 ? "omits " : "lists ") + difference.move +
                            (times == 2  ? " twice"
                             : times > 2 ? " " + reports::counted(times, "time")
                                         : "");
    reports::Finding finding{.kind = difference.kind,
                             .message = as_sentence(fmt::format(
                                 "{} {}, which is {}", counters.suspect_name, act,
                                 ruling_on(counters.generator, position, difference.move))),
                             .move = difference.move};
    if (difference.kind == reports::FindingKind::duplicate)
        add_routes(finding, counters.generator, position);
    return finding;
}

reports::Finding total_finding(const CounterPair& counters, const Divergence& divergence) {
    const Contrast& contrast = divergence.contrast;
    reports::Finding finding{
        .kind = reports::FindingKind::count,
        .message =
            fmt::format("At depth {} of this position {} counts {}, and {} {}.", divergence.depth,
                        counters.suspect_name, reports::grouped(contrast.actual),
                        counters.judge_name, reports::grouped(contrast.expected)),
        .depth = divergence.depth};
    if (contrast.actual == contrast.expected) {
        finding.message = fmt::format(
            "At depth {} of this position the total is right, but not the count below each move.",
            divergence.depth);
    }
    if (contrast.has_move_lists && contrast.branches.empty()) {
        finding.notes.emplace_back("Every move's count agrees, so a total is not their sum.");
    } else if (divergence.depth == 1) {
        finding.notes.emplace_back("No moves are listed, and trying them one by one told nothing.");
    } else if (!counters.suspect.takes_moves()) {
        finding.notes.emplace_back(
            "The counts agree when each position below is sent as a FEN, so the fault is in making "
            "a move or taking it back, or in a hash table.");
    } else {
        finding.notes.emplace_back(
            "The counts agree when each move is sent by itself, so the fault is in taking a move "
            "back, or in a hash table.");
    }
    if (!contrast.branches.empty()) {
        const BranchDifference& first = contrast.branches.front();
        finding.move = first.move;
        finding.notes.push_back(
            "The first count to differ is that of " + first.move +
            (first.previous_move.empty() ? "" : ", which comes after " + first.previous_move) +
            ".");
    }
    return finding;
}

/// An engine cannot be asked to count below a move that leaves its king to be taken.
void note_forbidden_moves(reports::Finding& finding, const Generator& generator,
                          const Divergence& small) {
    const Contrast& contrast = small.contrast;
    if (small.depth != 1 || contrast.has_move_lists || contrast.actual <= contrast.expected) return;
    Position position = small.node.position(generator);
    std::vector<std::string> moves;
    for (const RefusedMove& refused : generator.refused_moves(position)) {
        if (moves.size() < most_moves_told)
            moves.push_back(spell(position, refused.move) + " (" + refused.reason + ")");
    }
    if (moves.empty()) return;
    finding.notes.push_back(fmt::format(
        "In the shrunken position it has {} too many. The likely ones are those that a rule "
        "forbids: {}.",
        reports::counted(contrast.actual - contrast.expected, "move"), joined(moves, ", ")));
}

std::string how_it_shows(const CounterPair& counters, const Node& small) {
    if (!small.verbatim_fen.empty()) return "It shows only from the case's own text of the FEN.";
    if (small.line.empty()) return "It shows from the FEN alone.";
    const std::string moves =
        joined(small.spelt_line(counters.generator), " ") + " from the shrunken position";
    if (!node_from_fen(counters, small.position(counters.generator))) {
        return "It shows after playing " + moves + "; an ordinary FEN cannot hold the result.";
    }
    return "It shows only after playing " + moves + ", so the fault is in making a move.";
}

}  // namespace

std::string fault_name(const reports::Finding& finding) {
    return std::string(to_string(finding.kind)) + (finding.move.empty() ? "" : " " + finding.move);
}

reports::Finding divergence_finding(const CounterPair& counters, const Divergence& divergence,
                                    const std::optional<MoveDifference>& move) {
    reports::Finding finding =
        move ? move_finding(counters, divergence.node.position(counters.generator), *move)
             : total_finding(counters, divergence);
    locate(finding, counters.generator, divergence.node);
    finding.fault = fault_signature(counters.generator, divergence, move);
    return finding;
}

void add_reproduction(reports::Finding& finding, const CounterPair& counters,
                      const Divergence& small, const std::optional<std::string>& convention) {
    if (convention) finding.notes.push_back(*convention);
    finding.notes.push_back(how_it_shows(counters, small.node));
    if (finding.move.empty()) note_forbidden_moves(finding, counters.generator, small);
    finding.shrunk_fen = write_fen(small.node.root);
    if (counters.likely_bugs != nullptr && !convention) {
        const auto [known, is_new] =
            counters.likely_bugs->try_emplace(counters.generator.rules()->name + finding.fault);
        if (is_new) known->second = likely_bug(counters, small);
        finding.likely_bug = known->second;
    }
    // A missing move and an extra one can leave the total right.
    const bool total_is_right = small.contrast.actual == small.contrast.expected;
    finding.case_yaml =
        reproducing_case(counters.generator, small.node, small.depth, fault_name(finding),
                         total_is_right ? CaseDetail::by_move : CaseDetail::total);
}

std::vector<reports::Finding> drill_down(const CounterPair& counters, const Node& node, int depth) {
    std::optional<Divergence> divergence;
    std::optional<std::string> convention;
    try {
        divergence = divergence_on_the_way(counters, node);
        if (auto refusal = refusal_at(counters, divergence ? divergence->node : node))
            return {std::move(*refusal)};
        const std::size_t plies = (divergence ? divergence->node : node).line.size();
        if (!divergence) divergence = descend(counters, node, depth);
        if (divergence && divergence->node.line.size() > plies) {
            if (auto refusal = refusal_at(counters, divergence->node)) return {std::move(*refusal)};
        }
        if (divergence && counters.likely_bugs != nullptr)
            convention = convention_note(counters, node, depth);
    } catch (const EngineFailure& failure) {
        reports::Finding finding = failure_finding(failure);
        finding.notes.emplace_back("This happened on the way down to the differing move.");
        return {finding};
    } catch (const CannotAsk& refusal) {
        return {{.message = as_sentence(std::string("the differing move was not found, because ") +
                                        refusal.what())}};
    }
    if (!divergence) return {};
    const std::vector<MoveDifference>& moves = divergence->contrast.moves;
    const auto first = moves.empty() ? std::nullopt : std::optional(moves.front());
    std::vector<reports::Finding> findings{divergence_finding(counters, *divergence, first)};
    add_reproduction(findings.front(), counters, shrink(counters, *divergence, first), convention);

    std::vector<std::string> untold;
    for (std::size_t i = 1; i < moves.size(); ++i) {
        if (i < most_moves_told) {
            findings.push_back(divergence_finding(counters, *divergence, moves[i]));
        } else {
            untold.push_back(fmt::format("{} ({})", moves[i].move, to_string(moves[i].kind)));
        }
    }
    if (!untold.empty()) findings.back().notes.push_back("Also: " + joined(untold, ", ") + ".");
    return findings;
}

void add_advice(const EngineSpec& spec, const std::string& variant, bool moves_were_sent,
                std::vector<reports::Finding>& findings) {
    const auto cause = std::ranges::find_if(
        findings, [](const reports::Finding& finding) { return !finding.fault.empty(); });
    if (cause == findings.end()) return;
    if (moves_were_sent || (cause->kind == reports::FindingKind::refusal && !cause->move.empty()))
        std::ranges::copy(spec.observed.move_advice, std::back_inserter(cause->notes));
    const std::string advice = spec.dialect(variant).advice;
    if (!advice.empty()) cause->notes.push_back(advice);
}

reports::Finding breakdown_finding(const Breakdown& breakdown) {
    reports::Finding finding = failure_finding(breakdown.failure);
    finding.fen = write_fen(breakdown.node.root);
    finding.notes.emplace_back("This happened while the engine's dialect was being learnt.");
    return finding;
}

reports::Finding failure_finding(const EngineFailure& failure) {
    return {.kind = failure.kind,
            .message = as_sentence(failure.what()),
            .transcript = failure.transcript,
            .fault = fault_signature(failure)};
}

reports::Finding traced_failure(const CounterPair& counters, const Node& node, int depth,
                                const EngineFailure& failure) {
    reports::Finding finding = failure_finding(failure);
    const bool is_hang = failure.kind == reports::FindingKind::timeout;
    const bool is_small = counters.likely_nodes <= most_nodes_of_a_traced_hang;
    const bool is_traceable = failure.kind == reports::FindingKind::crash || (is_hang && is_small);
    const FailureSite site = is_traceable ? descend_to_failure(counters, node, depth, failure.kind)
                                          : FailureSite{node, depth};
    locate(finding, counters.generator, site.node);
    if (!site.recurs) {
        finding.notes.emplace_back(
            "A fresh process counts this position without a crash, so the cause may be an earlier "
            "one, which overran an array such as the list of moves.");
        return finding;
    }
    finding.notes.push_back(fmt::format("It happens at depth {} of this position.", site.depth));
    if (is_hang) finding.notes.emplace_back("If it is only slow, raise --engine-timeout.");
    if (is_small) {
        finding.case_yaml = reproducing_case(counters.generator, site.node, site.depth,
                                             fault_name(finding), CaseDetail::total);
    }
    return finding;
}

}  // namespace legwork::harness
