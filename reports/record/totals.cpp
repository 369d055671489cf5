#include "reports/record/totals.hpp"

#include <cmath>
#include <unordered_map>

namespace legwork::reports {

void Totals::add(const CaseResult& result) {
    passed += result.status == Status::pass ? 1 : 0;
    failed += result.status == Status::fail ? 1 : 0;
    skipped += result.status == Status::skip ? 1 : 0;
    errors += result.status == Status::error ? 1 : 0;
    remarks += result.status == Status::remark ? 1 : 0;
    unfinished += result.status == Status::error && result.unfinished ? 1 : 0;
    nodes = result.nodes > ~nodes ? ~Count{0} : nodes + result.nodes;
    seconds += result.seconds;
}

Totals totals_of(const RunResult& run) {
    Totals totals;
    for (const CaseResult& result : run.cases) totals.add(result);
    return totals;
}

std::vector<SuiteTotals> totals_by_suite(const RunResult& run) {
    std::vector<SuiteTotals> suites;
    std::unordered_map<std::string, std::size_t> places;
    for (const CaseResult& result : run.cases) {
        const auto [place, is_new] = places.try_emplace(result.suite, suites.size());
        if (is_new) suites.push_back({.name = result.suite});
        suites[place->second].totals.add(result);
        suites[place->second].cases.push_back(&result);
    }
    return suites;
}

double nodes_per_second(Count nodes, double seconds) {
    const double rate = seconds > 0 ? static_cast<double>(nodes) / seconds : 0;
    return std::isfinite(rate) ? rate : 0;
}

bool needs_attention(const CaseResult& result) {
    if (result.unfinished) return !result.findings.empty();
    return result.status == Status::fail || result.status == Status::error;
}

}  // namespace legwork::reports
