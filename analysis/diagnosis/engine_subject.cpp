#include "analysis/diagnosis/engine_subject.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "analysis/counting/under_conventions.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/records.hpp"
#include "analysis/diagnosis/state_check.hpp"
#include "analysis/suite/expectations.hpp"
#include "harness/engines/engine.hpp"
#include "legwork/fen.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

/// In one game. Each costs a time-out or a new start, and the run has failed with the first.
constexpr int most_hangs = 3;
constexpr int most_crashes = 10;
/// Tracing a crash costs several starts.
constexpr int most_crashes_traced = 3;

struct FailedCases {
    int hangs = 0;
    int crashes = 0;
};
/// Above this, the names of an engine's moves are checked, but not the count below each.
constexpr Count most_nodes_checked_by_move = 200'000;

Count nodes_expected(const Case& test, int depth) {
    const std::vector<Expectation> stated = expectations(test, {.max_depth = depth});
    return stated.empty() ? 0 : stated.back().nodes;
}

class EngineSubject final : public Subject {
public:
    explicit EngineSubject(const EngineSpec& spec)
        : engine_(spec), conventions_(spec.conventions) {}

    reports::EngineInfo identity() override { return engine_.identity(); }

    Trial restate(const Trial& trial, const Budget& budget) override {
        std::optional<Trial> restated = conventions_.restate(trial, budget);
        if (!restated) throw CannotCheck("the position does not arise under the conventions");
        return std::move(*restated);
    }

    [[nodiscard]] bool gets_remarks() const override { return true; }

    std::optional<std::string> prepare(const Trial& trial) override {
        const FailedCases& failed = failed_[trial.variant->name()];
        if (failed.crashes >= most_crashes) {
            return "the engine has already crashed in " + reports::counted(most_crashes, "case") +
                   " of " + trial.variant->name();
        }
        if (failed.hangs >= most_hangs) {
            return "the engine has already hung in " + reports::counted(most_hangs, "case") +
                   " of " + trial.variant->name();
        }
        try {
            return engine_.prepare(*trial.variant, trial.node().root);
        } catch (const EngineFailure& failure) {
            throw SubjectFailure(failure_finding(failure));
        }
    }

    [[nodiscard]] bool counts_beyond_depth_1() const override { return engine_.deepest() > 1; }

    std::string generator_name(const Trial& /*trial*/) override { return "engine"; }

    Answer count(const Trial& trial, const Query& query) override {
        if (query.depth == 0) return {.nodes = 1};  // to most engines, depth 0 means "search"
        const Count likely_nodes = nodes_expected(*trial.test, query.depth);
        const Node node = trial.node();
        try {
            PerftAnswer answer = query.by_move ? engine_.perft(node, query.depth, likely_nodes)
                                               : engine_.total(node, query.depth, likely_nodes);
            Answer result{.nodes = answer.total, .seconds = answer.seconds};
            if (answer.total == likely_nodes) {
                result.findings = faults_behind_a_right_total(trial, query, answer);
                advise(trial, result.findings);
            }
            if (query.by_move && answer.lists_moves()) result.moves = std::move(answer.moves);
            return result;
        } catch (const CannotAsk& refusal) {
            throw CannotCheck(refusal.what());
        } catch (const EngineFailure& failure) {
            FailedCases& failed = failed_[trial.variant->name()];
            const bool is_crash = failure.kind == reports::FindingKind::crash;
            // What is only a remark must not excuse the engine from other cases.
            if (!is_unreachable(trial) && !trial.test->verbatim) {
                failed.hangs += failure.kind == reports::FindingKind::timeout ? 1 : 0;
                failed.crashes += is_crash ? 1 : 0;
            }
            if (is_crash && failed.crashes > most_crashes_traced)
                throw SubjectFailure(failure_finding(failure));
            const Generator generator = trial.variant->generator();
            GeneratorSource rules(generator);
            throw SubjectFailure(traced_failure({generator, rules, engine_, likely_nodes}, node,
                                                query.depth, failure));
        }
    }

    bool explain(const Trial& trial, const Mismatch& mismatch,
                 std::vector<reports::Finding>& findings) override {
        const Generator generator = trial.variant->generator();
        GeneratorSource rules(generator);
        const CounterPair counters{.generator = generator,
                                   .judge = rules,
                                   .suspect = engine_,
                                   .likely_nodes = mismatch.expected,
                                   .likely_bugs = &likely_bugs_};
        const Node node = trial.node();
        const Count ours = mismatch.depth == 0 ? 1 : rules.perft(node, mismatch.depth, 0).total;
        std::vector<std::string>& notes = findings.back().notes;
        if (ours == mismatch.actual) {
            notes.emplace_back("The engine and legwork agree, so the suite is the suspect.");
            return false;
        }
        if (ours != mismatch.expected) {
            notes.push_back("By legwork's count it is " + reports::grouped(ours) +
                            ", so the suite is in doubt as well.");
        }
        const std::vector<reports::Finding> causes = drill_down(counters, node, mismatch.depth);
        if (causes.empty()) notes.emplace_back("Asked again, the engine counts as legwork does.");
        findings.insert(findings.end(), causes.begin(), causes.end());
        advise(trial, findings);
        return ours == mismatch.expected;
    }

    std::optional<reports::Finding> state_fault(const Trial& trial) override {
        try {
            auto fault = state_fault_below(trial.variant->generator(), engine_, trial.node());
            if (fault)
                std::ranges::copy(engine_.spec().observed.move_advice,
                                  std::back_inserter(fault->notes));
            return fault;
        } catch (const CannotAsk&) {
            return std::nullopt;
        } catch (const EngineFailure& failure) {
            throw SubjectFailure(failure_finding(failure));
        }
    }

private:
    void advise(const Trial& trial, std::vector<reports::Finding>& findings) {
        add_advice(engine_.spec(), trial.variant->name(), !trial.test->after.empty(), findings);
    }

    std::vector<reports::Finding> faults_behind_a_right_total(const Trial& trial,
                                                              const Query& query,
                                                              const PerftAnswer& answer) {
        std::vector<reports::Finding> findings = contradiction_in(trial, query.depth, answer);
        if (findings.empty() && !query.by_move)
            findings = wrong_move_lines(trial, query.depth, answer);
        for (const Breakdown& earlier : engine_.spec().observed.breakdowns) {
            // A hang may have been only a wait that was too short for a busy machine.
            if (findings.empty() && earlier.failure.kind == reports::FindingKind::crash &&
                earlier.depth == query.depth && write_fen(earlier.node.root) == trial.test->fen) {
                findings = {breakdown_finding(earlier)};
            }
        }
        return findings;
    }

    /// A right total is no pass if the engine's own move lines add up to another.
    std::vector<reports::Finding> contradiction_in(const Trial& trial, int depth,
                                                   const PerftAnswer& answer) {
        Count sum = 0;
        for (const MoveNodes& line : answer.moves) sum += std::min(line.nodes, ~sum);
        if (answer.moves.empty() || sum == answer.total) return {};
        std::vector findings{finding_at(trial.position(), reports::FindingKind::protocol, "",
                                        "At depth " + std::to_string(depth) +
                                            " the engine's move lines add up to " +
                                            reports::grouped(sum) + ", but its total is " +
                                            reports::grouped(answer.total) + ".")};
        findings.back().transcript = engine_.transcript();
        const Generator generator = trial.variant->generator();
        GeneratorSource rules(generator);
        std::ranges::move(
            drill_down({generator, rules, engine_, answer.total}, trial.node(), depth),
            std::back_inserter(findings));
        return findings;
    }

    /// A missing move and an extra one cancel out in a total, and so do two wrong counts.
    std::vector<reports::Finding> wrong_move_lines(const Trial& trial, int depth,
                                                   PerftAnswer answer) {
        const Node node = trial.node();
        if (answer.moves.empty() && depth == 1 && !engine_.spec().dialogue.divide.send.empty())
            answer = engine_.perft(node, 1, answer.total);
        if (answer.moves.empty()) return {};
        const Generator generator = trial.variant->generator();
        GeneratorSource rules(generator);
        if (answer.total <= most_nodes_checked_by_move) {
            const PerftAnswer ours = rules.perft(node, depth, 0);
            // Where the suite and legwork disagree, the suite decides.
            if (ours.total != nodes_expected(*trial.test, depth)) return {};
            if (!contrast_of(generator, node, depth, ours, answer).differs()) return {};
        } else {
            const NodesByMove legal = nodes_by_move(rules.perft(node, 1, 0).moves);
            const auto is_legal = [&](const MoveNodes& line) { return legal.contains(line.move); };
            if (std::ranges::all_of(answer.moves, is_legal)) return {};
            if (rules.perft(node, depth, 0).total != answer.total) return {};
        }
        const Lines transcript = engine_.transcript();
        std::vector<reports::Finding> findings = drill_down({.generator = generator,
                                                             .judge = rules,
                                                             .suspect = engine_,
                                                             .likely_nodes = answer.total,
                                                             .likely_bugs = &likely_bugs_},
                                                            node, depth);
        if (!findings.empty()) return findings;
        findings = {finding_at(trial.position(), reports::FindingKind::count, "",
                               "At depth " + std::to_string(depth) +
                                   " the engine's total was right, but its move lines were not.")};
        findings[0].transcript = transcript;
        return findings;
    }

    Engine engine_;
    UnderConventions conventions_;
    LikelyBugs likely_bugs_;
    std::map<std::string, FailedCases> failed_;  // by variant
};

}  // namespace

SubjectFactory engine_subject(const EngineSpec& spec) {
    return [spec] { return std::make_unique<EngineSubject>(spec); };
}

}  // namespace legwork::harness
