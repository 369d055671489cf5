#include "harness/runs/editing/passing_suite.hpp"

#include <memory>
#include <string>
#include <vector>

#include "analysis/diagnosis/own_generator.hpp"
#include "engine/core/text.hpp"
#include "harness/runs/runner.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {

void require_passing(std::span<const Trial> trials, const Budget& budget, int threads) {
    std::vector<Trial> runnable(trials.begin(), trials.end());
    const auto no_suite = std::make_shared<const Suite>();
    for (Trial& trial : runnable) {
        if (!trial.suite) trial.suite = no_suite;  // a draft has none
    }
    const reports::RunResult run = run_trials(runnable, own_generator(GeneratorKind::fast),
                                              {.budget = budget, .threads = threads});
    if (!run.stopped_by.empty()) throw Interrupted();
    FaultList faults;
    for (const reports::CaseResult& result : run.cases) {
        if (result.status != reports::Status::fail && result.status != reports::Status::error)
            continue;
        const Case& test = *trials[result.index].test;
        faults.add(
            test.where,
            "the case " + in_quotes(test.name) +
                " fails by the variant's own rules, so it would fail every mutant too; "
                "correct the case or the variant first. " +
                (result.findings.empty() ? result.message : result.findings.front().message));
    }
    faults.throw_if_any();
}

}  // namespace legwork::harness
