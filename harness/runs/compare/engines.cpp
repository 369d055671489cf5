#include "harness/runs/compare/engines.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "analysis/diagnosis/drill_down.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/naming/bug_namer.hpp"
#include "harness/engines/engine.hpp"
#include "harness/runs/built_in_run.hpp"
#include "harness/runs/compare/results.hpp"
#include "harness/runs/progress.hpp"
#include "harness/system/stop.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {
namespace {

reports::RunResult run_on_engine(const std::vector<PlannedCase>& cases, const EngineSpec& spec,
                                 RunOptions options) {
    Progress progress(cases);
    options.on_result = [&](const reports::CaseResult& /*result*/) { progress.advance(""); };
    return run_cases(cases, engine_factory(spec), options);
}

/// One of the two engines, with the faults that only it has.
struct Version {
    Engine engine;
    BugNamer namer;
    std::map<std::string, Faults> shown;  // by variant
};

/// Drills down between the two engines. The findings of a run set an engine against legwork, and so
/// may be of a fault that both engines have.
std::vector<reports::Finding> drill_between(Version& old_version, Version& new_version,
                                            const reports::CaseChange& change,
                                            const PlannedCase& planned) {
    if (!change.before || !change.after) return {};
    const reports::CaseResult& before = *change.before;
    const std::optional<int> depth = reports::first_differing_depth(before, *change.after);
    if (!depth) return {};
    const Node node = planned.node();
    try {
        if (old_version.engine.prepare(*planned.variant, node.root)) return {};
        if (new_version.engine.prepare(*planned.variant, node.root)) return {};
    } catch (const EngineFailure& failure) {
        return {finding_of(failure)};
    }
    const bool is_fixed = change.kind == reports::ChangeKind::fixed;
    Version& at_fault = is_fixed ? old_version : new_version;
    Faults& shown = at_fault.shown[planned.variant->name()];
    std::vector<reports::Finding> findings =
        drill_down({.generator = planned.variant->generator(),
                    .reference = is_fixed ? new_version.engine : old_version.engine,
                    .engine = at_fault.engine,
                    .stop = stop_token(),
                    .likely_nodes = before.expected.at(*depth),
                    .namer = &at_fault.namer,
                    .reference_name = is_fixed ? "the new engine" : "the old engine",
                    .engine_name = is_fixed ? "the old engine" : "the new engine"},
                   node, *depth, shown);
    for (const reports::Finding& finding : findings) {
        if (!finding.case_yaml.empty()) shown.insert(finding.fault);
    }
    return findings;
}

void drill_changes(reports::Comparison& comparison, const std::vector<PlannedCase>& cases,
                   const EngineSpec& old_spec, const EngineSpec& new_spec) {
    Version old_version{Engine(old_spec)};
    Version new_version{Engine(new_spec)};
    for (reports::CaseChange& change : comparison.changes) {
        std::vector<reports::Finding> findings =
            drill_between(old_version, new_version, change, cases.at(change.latest().index));
        if (!findings.empty()) change.findings = std::move(findings);
    }
    for (reports::CaseChange& change : comparison.changes) {
        const Version& at_fault =
            change.kind == reports::ChangeKind::fixed ? old_version : new_version;
        at_fault.namer.revise(*cases.at(change.latest().index).variant->rules(), change.findings);
    }
}

}  // namespace

reports::Comparison compare_engines(std::vector<PlannedCase> cases, const EngineSpec& old_spec,
                                    const EngineSpec& new_spec, const RunOptions& options,
                                    const TimingPlan& timing) {
    for (const EngineSpec* spec : {&old_spec, &new_spec})
        std::ranges::move(cases_of_learning_failures(*spec), std::back_inserter(cases));
    const reports::RunResult before = run_on_engine(cases, old_spec, options);
    const reports::RunResult after = run_on_engine(cases, new_spec, options);
    reports::Comparison comparison = compare_cases(before, after);
    comparison.throughput.max_slowdown_percent = timing.max_slowdown_percent;
    try {
        if (stop_flag()) throw Interrupted();
        drill_changes(comparison, cases, old_spec, new_spec);
        if (timing.repeats > 0) {
            time_engines(comparison, cases, {old_spec, before}, {new_spec, after}, timing.repeats);
        }
    } catch (const Interrupted&) {
        comparison.stopped_by = stop_cause();
    }
    return comparison;
}

}  // namespace legwork::harness
