#include "analysis/diagnosis/engine_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "analysis/counting/generator_counter.hpp"
#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/drill_down.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "reports/text/numbers.hpp"

namespace legwork {
namespace {

// In one variant.
constexpr int most_hangs = 3;
constexpr int most_crashes = 10;
constexpr int most_crashes_traced = 3;  // tracing a crash costs several starts

/// Above this total, the names of an engine's moves are checked, but not the count below each.
constexpr Count most_nodes_checked_by_move = 200'000;

}  // namespace

void EngineChecks::give_up_after_many_failures(const Variant& variant, bool asks_on) {
    const FailedCases& failed = failed_[variant.name()];
    const bool has_crashed = !asks_on && failed.crashes >= most_crashes;
    if (!has_crashed && failed.hangs < most_hangs) return;
    throw CannotAsk(fmt::format("the engine has already {} in {} cases of {}",
                                has_crashed ? "crashed" : "hung",
                                has_crashed ? most_crashes : most_hangs, variant.name()));
}

void EngineChecks::note_failure(const Variant& variant, reports::FindingKind kind) {
    FailedCases& failed = failed_[variant.name()];
    failed.hangs += kind == reports::FindingKind::timeout ? 1 : 0;
    failed.crashes += kind == reports::FindingKind::crash ? 1 : 0;
}

reports::Finding EngineChecks::failure_in_count(const PlannedCase& planned, const Node& node,
                                                const Expectation& asked,
                                                const EngineFailure& failure) {
    // What is only a remark must not excuse the engine from other cases.
    if (!is_unreachable(planned) && !planned.test->verbatim)
        note_failure(*planned.variant, failure.kind);
    if (!planned.test->preceded_by.empty()) return finding_of(failure);
    GeneratorCounter rules(planned.variant->generator(), stop_);
    const ReferenceAndEngine counters{rules.generator(), rules,  engine_, stop_,
                                      asked.nodes,       &namer_};
    if (failure.is_crash() && failed_[planned.variant->name()].crashes > most_crashes_traced)
        return recognised_failure(counters, node, asked.depth, failure);
    reports::Finding traced =
        traced_failure(counters, node, asked.depth, failure, shown_in(planned));
    if (traced.case_yaml.empty() && failure.is_crash() && !shown_in(planned).contains(traced.fault))
        traced = traced_afresh(planned, {node, asked.depth}, traced).value_or(traced);
    note_as_shown(planned, {traced});
    return traced;
}

Faults& EngineChecks::shown_in(const PlannedCase& planned) {
    return shown_[{planned.variant->name(), is_unreachable(planned) || planned.test->verbatim}];
}

void EngineChecks::note_as_shown(const PlannedCase& planned, const Findings& findings) {
    for (const reports::Finding& finding : findings) {
        if (!finding.case_yaml.empty()) shown_in(planned).insert(finding.fault);
    }
}

std::optional<reports::Finding> EngineChecks::traced_afresh(const PlannedCase& planned,
                                                            const Question& question,
                                                            std::optional<reports::Finding> cause) {
    GeneratorCounter rules(planned.variant->generator(), stop_);
    const ReferenceAndEngine counters{rules.generator(), rules, engine_, stop_, 0, &namer_};
    const auto [known, is_new] =
        traced_afresh_.try_emplace({planned.variant->name(), cause ? cause->fault : ""});
    if (is_new) {
        std::optional<reports::Finding> found = reproducible(counters, question, history_, cause);
        known->second = !found                      ? known->first.second
                        : found->likely_bug.empty() ? found->fault
                                                    : fault_of_earlier_counts;
        if (!found && cause) cause->notes.emplace_back(note_of_no_recurrence);
        return found ? found : cause;
    }
    if (!cause || cause->fault == known->second) return cause;
    // What the descent has shown is only a symptom.
    *cause = {cause->kind, cause->message, {}, cause->move, cause->fen, cause->path};
    cause->fault = known->second;
    namer_.recognise(counters,
                     {.kind = cause->kind,
                      .at = {question.node, question.depth},
                      .earlier = history_.latest(1, question)},
                     *cause);
    return cause;
}

EngineChecks::Findings EngineChecks::faults_behind_right_total(const PlannedCase& planned,
                                                               const Node& node,
                                                               const Expectation& expected,
                                                               const Divide& answer) {
    Findings findings = contradiction_in(planned, node, expected.depth, answer);
    if (findings.empty() && !expected.moves)
        findings = wrong_move_lines(planned, node, expected.depth, answer);
    const EngineNotes notes = engine_.notes();
    for (const EarlierCrash& crash : notes.crashes) {
        if (findings.empty() && crash.depth == expected.depth && crash.fen == planned.test->fen)
            findings = {finding_of(crash)};
    }
    add_advice(notes, !node.line.empty(), findings);
    return findings;
}

bool EngineChecks::explain(const PlannedCase& planned, const Node& node, const Mismatch& mismatch,
                           Findings& findings) {
    GeneratorCounter rules(planned.variant->generator(), stop_);
    const Count ours = rules.total(node, mismatch.depth).value().total;
    std::vector<std::string>& notes = findings.back().notes;
    if (ours == mismatch.actual) {
        notes.emplace_back("The engine and legwork agree, so the suite is probably wrong.");
        return false;
    }
    if (ours != mismatch.expected) {
        notes.push_back("legwork counts " + reports::grouped(ours) +
                        ", so the suite may be wrong too.");
    }
    if (!planned.test->preceded_by.empty()) {
        notes.emplace_back("The engine has first counted the positions of 'preceded_by'.");
        return ours == mismatch.expected;
    }
    Findings causes = confirmed_causes_below(planned, node, mismatch.depth, mismatch.expected);
    if (causes.empty()) {
        notes.emplace_back("Asked again, the engine counts as legwork does.");
        findings.back().fault = fault_of_one_answer;
    }
    std::ranges::move(causes, std::back_inserter(findings));
    add_advice(engine_.notes(), !node.line.empty(), findings);
    return ours == mismatch.expected;
}

EngineChecks::Findings EngineChecks::state_faults(const PlannedCase& planned, const Node& node) {
    Findings findings;
    try {
        GeneratorCounter rules(planned.variant->generator(), stop_);
        if (auto fault = state_fault_below({rules.generator(), rules, engine_, stop_, 0, &namer_},
                                           node, shown_in(planned)))
            findings = {std::move(*fault)};
        note_as_shown(planned, findings);
    } catch (const CannotAsk&) {
        // The counts were checked all the same.
    }
    if (!findings.empty()) add_advice(engine_.notes(), true, findings);
    return findings;
}

EngineChecks::Findings EngineChecks::causes_below(const PlannedCase& planned, const Node& node,
                                                  int depth, Count likely_nodes) {
    GeneratorCounter rules(planned.variant->generator(), stop_);
    Findings causes = drill_down({rules.generator(), rules, engine_, stop_, likely_nodes, &namer_},
                                 node, depth, shown_in(planned));
    note_as_shown(planned, causes);
    return causes;
}

/// A first cause that has no case of its own may need the earlier cases.
EngineChecks::Findings EngineChecks::confirmed_causes_below(const PlannedCase& planned,
                                                            const Node& node, int depth,
                                                            Count likely_nodes) {
    Findings causes = causes_below(planned, node, depth, likely_nodes);
    const auto first = causes.empty() ? std::nullopt : std::optional(causes.front());
    const bool is_confirmed =
        first && (!first->case_yaml.empty() || shown_in(planned).contains(first->fault));
    if (auto cause = is_confirmed ? std::nullopt : traced_afresh(planned, {node, depth}, first)) {
        if (!first || cause->fault != first->fault) causes.resize(1);
        causes.front() = std::move(*cause);
    }
    return causes;
}

/// A right total is no pass if the engine's own move lines add up to another.
EngineChecks::Findings EngineChecks::contradiction_in(const PlannedCase& planned, const Node& node,
                                                      int depth, const Divide& answer) {
    Count sum = 0;
    for (const MoveNodes& line : answer.moves) sum += std::min(line.nodes, ~sum);
    if (answer.moves.empty() || sum == answer.total) return {};
    Findings findings{finding_at(
        planned.position(), reports::FindingKind::protocol, "",
        fmt::format("At depth {} the engine's move lines add up to {}, but its total is {}.", depth,
                    reports::grouped(sum), reports::grouped(answer.total)))};
    findings.back().transcript = engine_.transcript();
    std::ranges::move(causes_below(planned, node, depth, answer.total),
                      std::back_inserter(findings));
    return findings;
}

/// A missing move and an extra one cancel out in a total, and so do two wrong counts.
EngineChecks::Findings EngineChecks::wrong_move_lines(const PlannedCase& planned, const Node& node,
                                                      int depth, Divide answer) {
    const Count expected = answer.total;
    if (answer.moves.empty() && depth == 1 && engine_.has_divide_command())
        answer = engine_.divide(node, 1, expected).value();
    if (answer.moves.empty()) return {};
    GeneratorCounter rules(planned.variant->generator(), stop_);
    const bool is_small = answer.total <= most_nodes_checked_by_move;
    const DivideDiff diff = ReferenceAndEngine{rules.generator(), rules, engine_}.diff(
        node, depth, rules.divide(node, is_small ? depth : 1).value(), answer);
    const bool has_extra_move =
        std::ranges::count(diff.moves, reports::FindingKind::extra, &WrongMove::kind) != 0;
    // Where the suite and legwork disagree, the suite decides.
    if (!(is_small ? diff.differs() : has_extra_move) ||
        rules.total(node, depth).value().total != expected) {
        return {};
    }
    std::vector<std::string> transcript = engine_.transcript();
    Findings findings = confirmed_causes_below(planned, node, depth, answer.total);
    if (!findings.empty()) return findings;
    reports::Finding finding = finding_at(
        planned.position(), reports::FindingKind::count, "",
        fmt::format("At depth {} the engine's total was right, but its move lines were not.",
                    depth));
    finding.transcript = std::move(transcript);
    finding.fault = fault_of_one_answer;
    return {finding};
}

}  // namespace legwork
