#include "harness/runs/compare/engines.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/diagnosis/engine_subject.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "harness/engines/engine.hpp"
#include "harness/engines/learning/built_in_run.hpp"
#include "harness/runs/compare/engine_timing.hpp"
#include "harness/runs/compare/results.hpp"
#include "harness/runs/progress.hpp"
#include "harness/system/stop.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {
namespace {

reports::RunResult run_on_engine(const std::vector<Trial>& trials, const EngineSpec& spec,
                                 RunOptions options) {
    Progress progress(trials);
    options.on_result = [&](const reports::CaseResult& /*result*/) { progress.advance(""); };
    return run_trials(trials, engine_subject(spec), options);
}

/// The findings of a run set an engine against legwork, and may be of a fault that both have.
/// These set the two against each other.
std::vector<reports::Finding> drill_between(Engine& old_engine, Engine& new_engine,
                                            const reports::CaseChange& change, const Trial& trial) {
    if (!change.before || !change.after) return {};
    const reports::CaseResult& before = *change.before;
    const std::optional<int> depth = reports::first_differing_depth(before, *change.after);
    if (!depth) return {};
    const Node node = trial.node();
    try {
        if (old_engine.prepare(*trial.variant, node.root)) return {};
        if (new_engine.prepare(*trial.variant, node.root)) return {};
    } catch (const EngineFailure& failure) {
        return {failure_finding(failure)};
    }
    const std::string old_name = "the old engine";
    const std::string new_name = "the new engine";
    const Generator generator = trial.variant->generator();
    const Count nodes = before.expected.at(*depth);
    return drill_down(
        change.kind == reports::ChangeKind::fixed
            ? CounterPair{generator, new_engine, old_engine, nodes, new_name, old_name}
            : CounterPair{generator, old_engine, new_engine, nodes, old_name, new_name},
        node, *depth);
}

void drill_changes(reports::Comparison& comparison, const std::vector<Trial>& trials,
                   const EngineSpec& old_spec, const EngineSpec& new_spec) {
    Engine old_engine(old_spec);
    Engine new_engine(new_spec);
    for (reports::CaseChange& change : comparison.changes) {
        std::vector<reports::Finding> findings =
            drill_between(old_engine, new_engine, change, trials.at(change.latest().index));
        if (!findings.empty()) change.findings = std::move(findings);
    }
}

}  // namespace

reports::Comparison compare_engines(std::vector<Trial> trials, const EngineSpec& old_spec,
                                    const EngineSpec& new_spec, const RunOptions& options,
                                    const TimingPlan& timing) {
    for (const EngineSpec* spec : {&old_spec, &new_spec})
        std::ranges::move(trials_of_breakdowns(*spec), std::back_inserter(trials));
    const reports::RunResult before = run_on_engine(trials, old_spec, options);
    const reports::RunResult after = run_on_engine(trials, new_spec, options);
    reports::Comparison comparison = compare_cases(before, after);
    comparison.throughput.max_slowdown_percent = timing.max_slowdown_percent;
    try {
        if (stop_flag()) throw Interrupted();
        drill_changes(comparison, trials, old_spec, new_spec);
        if (timing.repeats > 0) {
            time_engines(comparison, trials, {engine_subject(old_spec), before},
                         {engine_subject(new_spec), after}, timing.repeats);
        }
    } catch (const Interrupted&) {
        comparison.stopped_by = stop_cause();
    }
    return comparison;
}

}  // namespace legwork::harness
