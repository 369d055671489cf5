#include "harness/runs/editing/confirm_counts.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "analysis/counting/case_counts.hpp"
#include "engine/core/text.hpp"
#include "harness/system/console.hpp"
#include "harness/system/stop.hpp"
#include "legwork/duplicates.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/text/wording.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

void warn_of_duplicates(const Draft& draft, int threads) {
    const std::vector<Expectation> expected = expectations(draft.test);
    if (draft.test.duplicates || expected.back().depth == 0) return;
    const auto found =
        find_duplicates(draft.variant->generator(), draft.planned().position(),
                        expected.back().depth, {.threads = threads, .stop = &stop_flag()});
    if (found.empty()) return;
    print_warning(
        {draft.test.where,
         fmt::format("'run' will fail {}: the {} makes {} by several paths; if that is "
                     "meant, give the piece 'duplicates: merge'",
                     in_quotes(draft.test.name), found.front().piece, found.front().move)});
}

reports::RunResult second_opinion_on(std::span<const Draft> drafts, const std::string& path,
                                     const EngineForCases& engine, int threads) {
    const auto suite = std::make_shared<Suite>(Suite{file_path(path).stem().string(), path});
    std::vector<PlannedCase> cases;
    for (const Draft& draft : drafts) {
        Case test = draft.test;
        test.duplicates.reset();
        cases.emplace_back(std::move(test), draft.variant, suite);
    }
    return run_cases(cases, engine ? engine(cases) : generator_factory(GeneratorKind::reference),
                     {.threads = threads, .fail_on_skip = true});
}

/// A move that legwork's own generator flags as a duplicate does not put the count in doubt.
bool agrees(const reports::CaseResult& result, bool is_engine) {
    const auto is_duplicate = [](const reports::Finding& finding) {
        return finding.kind == reports::FindingKind::duplicate;
    };
    return result.actual == result.expected &&
           (result.status == reports::Status::pass ||
            (!is_engine && std::ranges::all_of(result.findings, is_duplicate)));
}

std::string source_of_counts(const reports::RunResult& run, const Draft& draft, bool is_engine) {
    return is_engine ? "confirmed by " + reports::engine_title(run) : own_source(*draft.variant);
}

}  // namespace

bool confirm_counts(std::span<Draft> drafts, const std::string& path, const EngineForCases& engine,
                    int threads) {
    const bool is_engine = engine != nullptr;
    const reports::RunResult run = second_opinion_on(drafts, path, engine, threads);
    if (!run.stopped_by.empty()) throw Interrupted();
    bool all_agree = true;
    for (reports::CaseResult result : run.cases) {
        if (agrees(result, is_engine)) continue;
        if (result.status == reports::Status::pass)
            result.status = reports::Status::fail;  // some depths were left out
        print(reports::terminal_case(result, reports::Colours{wants_colour(stdout)}));
        all_agree = false;
    }
    if (!all_agree) return false;
    for (Draft& draft : drafts) {
        draft.test.source = source_of_counts(run, draft, is_engine);
        warn_of_duplicates(draft, threads);
    }
    return true;
}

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
