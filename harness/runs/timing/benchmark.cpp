#include "harness/runs/timing/benchmark.hpp"

#include <algorithm>

#include "analysis/diagnosis/findings.hpp"
#include "harness/runs/timing/statistics.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"
#include "reports/text/wording.hpp"

namespace legwork::harness {
namespace {

std::string rate_cell(const reports::CaseResult& result) {
    if (result.samples.empty()) return reports::case_verdict(result);
    return reports::rate_text(reports::nodes_per_second(result.nodes, result.seconds));
}

}  // namespace

PlannedCase with_only_depth(const PlannedCase& planned, int depth) {
    Case test = *planned.test;
    test.perft = {{depth, expectations(test, {.max_depth = depth}).back().nodes}};
    test.divide.clear();
    test.moves.reset();
    return {std::move(test), planned.variant, planned.suite};
}

std::vector<reports::CaseResult> run_benchmark(const PlannedCase& planned, int depth,
                                               std::deque<Judge>& judges, int threads,
                                               int repeats) {
    using reports::Status;
    constexpr double clock_resolution = 1e-9;
    const PlannedCase timed = with_only_depth(planned, depth);
    reports::CaseResult untimed = new_case_result(timed);
    untimed.expected = {{depth, timed.test->perft.front().nodes}};
    untimed.status = Status::skip;
    untimed.message = "the engine has no perft command to time";
    std::vector<reports::CaseResult> results(judges.size(), untimed);
    std::vector<std::vector<double>> seconds(judges.size());
    for (int round = 0; round <= repeats; ++round) {
        const bool is_warm_up = round == 0;
        for (std::size_t turn = 0; turn < judges.size(); ++turn) {
            const std::size_t index = round % 2 == 0 ? turn : judges.size() - 1 - turn;
            reports::CaseResult& result = results[index];
            if (is_warm_up ? judges[index].counter().max_depth() == 1
                           : result.status == Status::skip)
                continue;
            result = judges[index].judge(timed, threads);
            if (result.expected.empty()) result.expected = untimed.expected;
            if (!is_warm_up) seconds[index].push_back(std::max(result.seconds, clock_resolution));
            if (result.status == Status::pass || result.status == Status::skip) continue;
            untimed.message = result.actual.empty() ? "the other program gives no count"
                                                    : "the other program counts wrongly";
            std::vector<reports::CaseResult> spoilt(judges.size(),
                                                    result.unfinished ? result : untimed);
            spoilt[index] = result;
            return spoilt;
        }
    }
    for (std::size_t index = 0; index < results.size(); ++index) {
        reports::CaseResult& result = results[index];
        if (result.status != Status::pass) continue;
        result.seconds = median(seconds[index]);
        for (const double time : seconds[index])
            result.samples.push_back(reports::nodes_per_second(result.nodes, time));
    }
    return results;
}

reports::Table benchmark_table(const std::vector<reports::RunResult>& runs) {
    reports::Table table{.headings = {"case", "variant", "depth", "nodes"}, .text_columns = 2};
    for (const reports::RunResult& run : runs) {
        table.headings.push_back(reports::engine_title(run) + ", nodes/s");
    }
    std::vector<std::vector<double>> ratios_by_repeat;
    for (std::size_t i = 0; i < runs.front().cases.size(); ++i) {
        const reports::CaseResult& ours = runs.front().cases[i];
        const auto [depth, nodes] = *ours.expected.begin();
        std::vector<std::string> row{ours.name, ours.variant, std::to_string(depth),
                                     reports::grouped(nodes)};
        for (const reports::RunResult& run : runs) row.push_back(rate_cell(run.cases[i]));
        if (runs.size() > 1) {
            const std::vector<double>& peer = runs.back().cases[i].samples;
            std::vector<double> ratios;
            for (std::size_t repeat = 0; repeat < std::min(peer.size(), ours.samples.size());
                 ++repeat) {
                ratios.push_back(ours.samples[repeat] / peer[repeat]);
                if (repeat == ratios_by_repeat.size()) ratios_by_repeat.emplace_back();
                ratios_by_repeat[repeat].push_back(ratios.back());
            }
            row.push_back(ratios.empty() ? "-" : reports::ratio_text(estimate_ratio(ratios)));
        }
        table.rows.push_back(std::move(row));
    }
    if (runs.size() > 1) table.headings.emplace_back("ratio (95% interval)");
    if (ratios_by_repeat.empty()) return table;

    std::vector<double> means;
    means.reserve(ratios_by_repeat.size());
    for (const std::vector<double>& ratios : ratios_by_repeat)
        means.push_back(geometric_mean(ratios));
    std::vector<std::string>& last = table.rows.emplace_back(table.headings.size());
    last.front() = "geometric mean of " + reports::grouped(ratios_by_repeat.front().size());
    last.back() = reports::ratio_text(estimate_ratio(means));
    return table;
}

}  // namespace legwork::harness
