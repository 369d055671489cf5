#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "reports/html/page_parts.hpp"

namespace legwork::reports {
namespace {

std::size_t distinct_faults(const CaseResult& result) {
    std::set<std::string> faults;
    for (const Finding& finding : result.findings) {
        if (!finding.fault.empty()) faults.insert(finding.fault);
    }
    return faults.size();
}

std::string likely_bug_of(const Cause& cause) {
    for (const CaseResult* result : cause.cases) {
        // A likely bug that comes from a wrong total cannot be assigned to one of several faults.
        const std::size_t faults = distinct_faults(*result);
        for (const Finding& finding : result->findings) {
            const bool belongs = is_symptom(finding) ? faults == (cause.fault.empty() ? 0 : 1)
                                                     : finding.fault == cause.fault;
            if (belongs && !finding.likely_bug.empty()) return finding.likely_bug;
        }
    }
    return "";
}

}  // namespace

bool is_symptom(const Finding& finding) {
    return finding.kind == FindingKind::count && finding.fault.empty();
}

std::vector<Cause> causes_of(const RunResult& run) {
    std::vector<Cause> causes;
    std::map<std::string, std::size_t> places;
    for (const CaseResult& result : run.cases) {
        if (!needs_attention(result)) continue;
        const bool has_fault = distinct_faults(result) > 0;
        Cause own{.cases = {&result}};
        for (const Finding& finding : result.findings) {
            if (finding.fault.empty()) {
                if (!has_fault || !is_symptom(finding)) own.findings.push_back(&finding);
                continue;
            }
            const auto [place, is_new] = places.try_emplace(finding.fault, causes.size());
            if (is_new) causes.push_back({.fault = finding.fault, .findings = {&finding}});
            std::vector<const CaseResult*>& cases = causes[place->second].cases;
            if (cases.empty() || cases.back() != &result) cases.push_back(&result);
        }
        if (!has_fault || !own.findings.empty()) causes.push_back(std::move(own));
    }
    for (Cause& cause : causes) cause.likely_bug = likely_bug_of(cause);
    std::ranges::stable_sort(causes, std::greater{},
                             [](const Cause& cause) { return cause.cases.size(); });
    return causes;
}

}  // namespace legwork::reports
