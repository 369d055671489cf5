#include <algorithm>
#include <map>
#include <tuple>

#include "reports/record/totals.hpp"

namespace legwork::reports {
namespace {

using CaseIdentity = std::tuple<std::string_view, std::string_view, std::string_view>;
using TotalsByRun = std::vector<Totals>;
using SuiteTimings = std::map<CaseIdentity, TotalsByRun>;

std::size_t runs_timed(const TotalsByRun& by_run) {
    return std::ranges::count_if(by_run, [](const Totals& totals) { return totals.passed > 0; });
}

void add_timings(TotalsByRun& sums, const TotalsByRun& more) {
    for (std::size_t run = 0; run < sums.size(); ++run) {
        if (more[run].passed > 0)
            sums[run].add({.nodes = more[run].nodes, .seconds = more[run].seconds});
    }
}

ThroughputSeries series_of(std::string_view name, const TotalsByRun& sums) {
    ThroughputSeries series{.name = std::string(name)};
    for (const Totals& sum : sums) series.rates.push_back(nodes_per_second(sum.nodes, sum.seconds));
    return series;
}

std::map<std::string_view, SuiteTimings> timings_by_suite(std::span<const RunResult> runs) {
    std::map<std::string_view, SuiteTimings> suites;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        for (const CaseResult& result : runs[run].cases) {
            if (result.status != Status::pass || result.seconds <= 0) continue;
            const CaseIdentity identity{result.name, result.variant, result.fen};
            suites[result.suite].try_emplace(identity, runs.size()).first->second[run].add(result);
        }
    }
    return suites;
}

}  // namespace

std::vector<ThroughputSeries> throughput_over_time(std::span<const RunResult> runs) {
    std::vector<ThroughputSeries> all_series;
    TotalsByRun overall(runs.size());
    for (const auto& [suite, cases] : timings_by_suite(runs)) {
        TotalsByRun any_case(runs.size());
        for (const auto& [identity, by_run] : cases) add_timings(any_case, by_run);

        TotalsByRun common(runs.size());
        for (const auto& [identity, by_run] : cases) {
            if (runs_timed(by_run) == runs_timed(any_case)) add_timings(common, by_run);
        }
        if (runs_timed(common) == runs.size()) add_timings(overall, common);
        all_series.push_back(series_of(suite, common));
    }
    if (all_series.size() > 1)
        all_series.insert(all_series.begin(), series_of("all suites", overall));
    return all_series;
}

}  // namespace legwork::reports
