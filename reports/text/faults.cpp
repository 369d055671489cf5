#include "reports/text/faults.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "reports/text/numbers.hpp"
#include "reports/text/wording.hpp"

namespace legwork::reports {

bool FaultsTold::is_news(const CaseResult& result) {
    if (!needs_attention(result)) return false;
    bool has_fault = false;
    bool has_new_fault = false;
    for (const Finding& finding : result.findings) {
        if (finding.fault.empty()) continue;
        has_fault = true;
        has_new_fault = faults_.insert(finding.fault).second || has_new_fault;
    }
    return has_new_fault || !has_fault;
}

std::vector<const CaseResult*> remarks_to_tell(const RunResult& run) {
    constexpr std::size_t most_remarks = 10;
    std::set<std::string> told;
    std::vector<const CaseResult*> cases;
    for (const CaseResult& result : run.cases) {
        if (result.status != Status::remark || cases.size() == most_remarks) continue;
        const std::string fault = result.findings.empty() ? "" : result.findings.back().fault;
        if (told.insert(result.message + fault).second) cases.push_back(&result);
    }
    return cases;
}

std::vector<SharedFault> shared_faults(const RunResult& run) {
    std::vector<SharedFault> faults;
    std::map<std::string, std::size_t> places;
    for (const CaseResult& result : run.cases) {
        for (const Finding& finding : result.findings) {
            if (finding.fault.empty() || !needs_attention(result)) continue;
            const auto [place, is_new] = places.try_emplace(finding.fault, faults.size());
            if (is_new) faults.push_back({&finding});
            std::vector<const CaseResult*>& cases = faults[place->second].cases;
            if (cases.empty() || cases.back() != &result) cases.push_back(&result);
        }
    }
    std::erase_if(faults, [](const SharedFault& fault) { return fault.cases.size() < 2; });
    return faults;
}

std::vector<CaseResult> cases_to_tell(const RunResult& run) {
    std::map<const Finding*, std::string> notes;
    for (const SharedFault& fault : shared_faults(run)) {
        notes[fault.finding] = fmt::format(
            "The same fault shows in {}: {}.", counted(fault.cases.size() - 1, "more case"),
            fmt::join(case_titles(std::span(fault.cases).subspan(1)), "; "));
    }
    std::vector<CaseResult> news;
    FaultsTold told;
    for (const CaseResult& result : run.cases) {
        if (!told.is_news(result)) continue;
        news.push_back(result);
        for (std::size_t i = 0; i < result.findings.size(); ++i) {
            const auto note = notes.find(&result.findings[i]);
            if (note != notes.end()) news.back().findings[i].notes.push_back(note->second);
        }
    }
    return news;
}

}  // namespace legwork::reports
