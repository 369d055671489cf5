#include "reports/comparison/comparison.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "reports/record/totals.hpp"

namespace legwork::reports {

bool CaseChange::is_regression() const {
    return kind == ChangeKind::broken || kind == ChangeKind::changed || kind == ChangeKind::lost ||
           (kind == ChangeKind::added && needs_attention(latest()));
}

std::optional<SpeedVerdict> Throughput::verdict() const {
    if (!max_slowdown_percent) return std::nullopt;
    if (!ratio || !ratio->interval || !doubt.empty()) return SpeedVerdict::inconclusive;
    const double lowest_allowed = 1 - *max_slowdown_percent / 100;
    if (ratio->interval->high < lowest_allowed) return SpeedVerdict::too_slow;
    if (ratio->interval->low >= lowest_allowed) return SpeedVerdict::within_limit;
    return SpeedVerdict::inconclusive;
}

std::size_t Comparison::count(ChangeKind kind) const {
    return std::ranges::count(changes, kind, &CaseChange::kind);
}

std::size_t Comparison::unaccepted_regressions() const {
    return std::ranges::count_if(changes, [](const CaseChange& change) {
        return change.is_regression() && change.accepted_because.empty();
    });
}

std::vector<Loss> Comparison::losses() const {
    std::vector<Loss> all;
    std::map<std::tuple<std::string, bool, std::string>, std::size_t> places;
    for (const CaseChange& change : changes) {
        if (change.kind != ChangeKind::lost) continue;
        const bool is_partial = change.after && was_checked(*change.after);
        const auto [place, is_new] = places.try_emplace(
            {change.latest().variant, is_partial, change.accepted_because}, all.size());
        if (is_new) all.push_back({is_partial});
        all[place->second].cases.push_back(&change);
    }
    return all;
}

bool Comparison::failed() const {
    return !stopped_by.empty() || (shares_a_case && unaccepted_regressions() != 0) ||
           throughput.verdict() == SpeedVerdict::too_slow;
}

bool Comparison::passed() const {
    return !failed() && checked_in_both && throughput.verdict() != SpeedVerdict::inconclusive;
}

bool was_checked(const CaseResult& result) {
    if (result.status == Status::skip) return false;
    if (!result.findings.empty()) return true;
    return !result.unfinished && !(result.status == Status::fail && result.actual.empty());
}

std::optional<int> first_differing_depth(const CaseResult& before, const CaseResult& after) {
    for (const auto& [depth, nodes] : before.actual) {
        const auto found = after.actual.find(depth);
        if (found != after.actual.end() && found->second != nodes) return depth;
    }
    return std::nullopt;
}

const char* to_string(ChangeKind kind) {
    constexpr std::array names{"broken", "changed", "lost", "remark", "fixed", "added", "removed"};
    return names.at(static_cast<std::size_t>(kind));
}

const char* to_string(SpeedVerdict verdict) {
    constexpr std::array names{"within limit", "too slow", "inconclusive"};
    return names.at(static_cast<std::size_t>(verdict));
}

}  // namespace legwork::reports
