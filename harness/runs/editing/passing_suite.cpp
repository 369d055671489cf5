#include "harness/runs/editing/passing_suite.hpp"

#include <memory>
#include <string>
#include <vector>

#include "engine/core/text.hpp"
#include "harness/runs/runner.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {

void require_passing(std::span<const PlannedCase> cases, const Budget& budget, int threads) {
    const reports::RunResult run =
        run_cases({cases.begin(), cases.end()}, generator_factory(GeneratorKind::fast),
                  {.budget = budget, .threads = threads});
    if (!run.stopped_by.empty()) throw Interrupted();
    FaultList faults;
    for (const reports::CaseResult& result : run.cases) {
        if (result.status != reports::Status::fail && result.status != reports::Status::error)
            continue;
        const Case& test = *cases[result.index].test;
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
