#include "reports/comparison/comparison.hpp"

#include <algorithm>

#include "reports/record/totals.hpp"

namespace legwork::reports {

bool CaseChange::is_regression() const {
    return kind == ChangeKind::broken || kind == ChangeKind::changed ||
           (kind == ChangeKind::added && needs_attention(latest()));
}

std::optional<SpeedVerdict> Throughput::verdict() const {
    if (!max_slowdown_percent) return std::nullopt;
    if (!ratio || !ratio->interval) return SpeedVerdict::inconclusive;
    const double lowest_allowed = 1 - *max_slowdown_percent / 100;
    if (ratio->interval->high < lowest_allowed) return SpeedVerdict::too_slow;
    if (ratio->interval->low >= lowest_allowed) return SpeedVerdict::within_limit;
    return SpeedVerdict::inconclusive;
}

std::size_t Comparison::count(ChangeKind kind) const {
    return std::count_if(changes.begin(), changes.end(),
                         [&](const CaseChange& change) { return change.kind == kind; });
}

std::size_t Comparison::unaccepted_regressions() const {
    return std::count_if(changes.begin(), changes.end(), [](const CaseChange& change) {
        return change.is_regression() && change.accepted_because.empty();
    });
}

bool Comparison::passed() const {
    return stopped_by.empty() && unaccepted_regressions() == 0 &&
           throughput.verdict() != SpeedVerdict::too_slow;
}

bool Comparison::overlaps() const {
    return still_passing + still_failing + changes.size() >
           count(ChangeKind::added) + count(ChangeKind::removed);
}

std::optional<int> first_differing_depth(const CaseResult& before, const CaseResult& after) {
    for (const auto& [depth, nodes] : before.actual) {
        const auto found = after.actual.find(depth);
        if (found != after.actual.end() && found->second != nodes) return depth;
    }
    return std::nullopt;
}

const char* to_string(ChangeKind kind) {
    constexpr std::array names{"broken", "changed", "fixed", "added", "removed"};
    return names.at(static_cast<std::size_t>(kind));
}

const char* to_string(SpeedVerdict verdict) {
    constexpr std::array names{"within limit", "too slow", "inconclusive"};
    return names.at(static_cast<std::size_t>(verdict));
}

}  // namespace legwork::reports
