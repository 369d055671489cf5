#include "harness/runs/compare/results.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>

#include "harness/runs/timing/statistics.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

using reports::CaseChange;
using reports::CaseResult;
using reports::RunResult;

/// Either may be null.
struct CasePair {
    const CaseResult* before;
    const CaseResult* after;
};

using RunPair = std::pair<const RunResult*, const RunResult*>;

/// Pairs the cases by suite and name, and those that share a name in their order. Another version
/// of legwork may have other names for the built-in cases, so across versions the rest are paired
/// by their question: the variant, the FEN and the expected counts.
std::vector<CasePair> paired_cases(const RunResult& before, const RunResult& after) {
    std::vector<CasePair> pairs;
    pairs.reserve(after.cases.size());
    for (const CaseResult& result : after.cases) pairs.push_back({nullptr, &result});
    std::set<const CaseResult*> unpaired;
    for (const CaseResult& result : before.cases) unpaired.insert(&result);
    const auto pair_by = [&](const auto& key_of) {
        std::map<decltype(key_of(CaseResult{})), std::deque<const CaseResult*>> waiting;
        for (const CaseResult* result : unpaired) waiting[key_of(*result)].push_back(result);
        for (CasePair& pair : pairs) {
            std::deque<const CaseResult*>& alike = waiting[key_of(*pair.after)];
            if (pair.before != nullptr || alike.empty()) continue;
            unpaired.erase(pair.before = alike.front());
            alike.pop_front();
        }
    };
    pair_by([](const CaseResult& one) { return std::pair(one.suite, one.name); });
    if (before.build.version != after.build.version) {
        pair_by([](const CaseResult& one) {
            return std::tuple(one.suite, one.variant, one.fen, one.expected);
        });
    }
    for (const CaseResult* result : unpaired) pairs.push_back({result, nullptr});
    return pairs;
}

/// Returns, for each case, its results in every pair of runs.
std::vector<std::vector<CasePair>> pairs_by_case(const std::vector<RunPair>& runs) {
    std::vector<std::vector<CasePair>> cases;
    std::map<std::tuple<std::string, std::string, int>, std::size_t> places;
    for (const auto& [before, after] : runs) {
        std::map<std::pair<std::string, std::string>, int> namesakes;
        for (const CasePair& pair : paired_cases(*before, *after)) {
            const CaseResult& latest = pair.after != nullptr ? *pair.after : *pair.before;
            const auto [place, is_new] = places.try_emplace(
                {latest.suite, latest.name, namesakes[{latest.suite, latest.name}]++},
                cases.size());
            if (is_new) cases.emplace_back();
            cases[place->second].push_back(pair);
        }
    }
    return cases;
}

/// Returns whether an entry that accepts the first change is also meant for the second.
bool is_same_change(const CaseChange& one, const CaseChange& other) {
    return one.kind == other.kind && one.latest().actual == other.latest().actual &&
           is_engine_failure(one.latest()) == is_engine_failure(other.latest());
}

/// Adds each distinct regression that a pair of runs shows or, if there is none, the worst change.
void add_case(reports::Comparison& comparison, const std::vector<CasePair>& pairs) {
    std::vector<CaseChange> regressions;
    std::optional<CaseChange> harmless;
    reports::Totals unchanged;
    bool is_still_remark = false;
    for (const auto& [before, after] : pairs) {
        if (before != nullptr && after != nullptr) {
            comparison.shares_a_case |= was_checked(*before) || was_checked(*after);
            comparison.checked_in_both |= was_checked(*before) && was_checked(*after);
        }
        std::optional<CaseChange> change = change_between(before, after);
        const auto is_known = [&](const CaseChange& known) {
            return is_same_change(known, *change);
        };
        if (!change) {
            if (was_checked(*after)) unchanged.add(*after);
            is_still_remark |= after->status == reports::Status::remark;
        } else if (change->is_regression()) {
            if (std::ranges::none_of(regressions, is_known)) regressions.push_back(*change);
        } else if (!harmless || change->kind < harmless->kind) {
            harmless = std::move(change);
        }
    }
    if (!regressions.empty()) {
        comparison.changes.insert(comparison.changes.end(), regressions.begin(), regressions.end());
    } else if (!unchanged.all_well()) {
        ++comparison.still_failing;
    } else if (harmless) {
        comparison.changes.push_back(*harmless);
    } else {
        ++(is_still_remark         ? comparison.still_remarks
           : unchanged.passed != 0 ? comparison.still_passing
                                   : comparison.still_skipped);
    }
}

/// Returns the sentences that only the new engine's list has.
std::vector<std::string> newly_listed(const std::vector<RunPair>& runs,
                                      std::vector<std::string> reports::EngineInfo::*list) {
    std::vector<std::string> news;
    for (const auto& [before, after] : runs) {
        for (const std::string& sentence : after->engine.*list) {
            if (std::ranges::count(before->engine.*list, sentence) == 0 &&
                std::ranges::count(news, sentence) == 0) {
                news.push_back(sentence);
            }
        }
    }
    return news;
}

/// Warns of what is no longer tested in any case. A fault that no total showed, such as a wrong
/// hash key, may be in that part, and so is not known to be fixed.
void note_untested_parts(reports::Comparison& comparison, const std::vector<RunPair>& runs) {
    for (const std::string& departure : newly_listed(runs, &reports::EngineInfo::departures))
        comparison.warnings.push_back("allowed only in the new engine: " + departure);
    for (const std::string& part : newly_listed(runs, &reports::EngineInfo::not_checked)) {
        comparison.warnings.push_back("not checked in the new engine: " + part);
        for (CaseChange& change : comparison.changes) {
            if (change.kind != reports::ChangeKind::fixed) continue;
            if (const CaseResult& failed = change.before.value(); failed.actual != failed.expected)
                continue;
            change.kind = reports::ChangeKind::lost;
            change.loss = "not checked: " + part;
        }
    }
}

reports::Comparison compare_pairs(const std::vector<RunPair>& runs) {
    reports::Comparison comparison{.old_engine = runs.front().first->engine,
                                   .new_engine = runs.front().second->engine};
    for (const std::vector<CasePair>& pairs : pairs_by_case(runs)) add_case(comparison, pairs);
    note_untested_parts(comparison, runs);
    std::ranges::stable_sort(comparison.changes, {}, &CaseChange::kind);
    // What a stopped run left out could hide a regression, in the old run as in the new.
    for (const auto& [before, after] : runs) {
        for (const RunResult* run : {before, after}) {
            if (!run->stopped_by.empty()) comparison.stopped_by = run->stopped_by;
        }
    }
    return comparison;
}

/// Returns the times of the cases in which both runs did the same work, and rightly. A benchmark's
/// repeats were not interleaved with the other version's, so only their median is used.
std::vector<PairedTimes> stored_times(const RunPair& runs) {
    std::vector<PairedTimes> times;
    for (const auto& [before, after] : paired_cases(*runs.first, *runs.second)) {
        if (!change_between(before, after) && after->status == reports::Status::pass &&
            after->nodes != 0 && before->nodes == after->nodes && before->seconds > 0 &&
            after->seconds > 0) {
            times.push_back({before->seconds, after->seconds});
        }
    }
    return times;
}

/// Returns why the runs' times cannot be compared, or "" if they can.
std::string unlike_conditions(std::span<const RunResult> runs) {
    const auto describe = [](const reports::Machine& machine) {
        return machine.cpu + ", " + reports::counted(machine.cores, "core");
    };
    const RunResult& first = runs.front();
    for (const RunResult& run : runs) {
        if (describe(run.machine) != describe(first.machine)) {
            return "the results come from different machines (" + describe(first.machine) + "; " +
                   describe(run.machine) + ")";
        }
        if (run.threads != first.threads || run.hash_megabytes != first.hash_megabytes)
            return "the results differ in --threads or --hash";
    }
    return "";
}

reports::Throughput stored_throughput(const std::vector<RunPair>& pairs) {
    reports::Throughput throughput;
    std::vector<double> ratios;
    for (const RunPair& pair : pairs) {
        std::vector<PairedTimes> times = stored_times(pair);
        if (std::ranges::any_of(times, &PairedTimes::is_long_enough)) {
            std::erase_if(times, [](const PairedTimes& one) { return !one.is_long_enough(); });
        } else if (!times.empty()) {
            throughput.doubt = only_short_cases;
        }
        throughput.cases = std::max(throughput.cases, times.size());
        if (!times.empty()) ratios.push_back(throughput_ratio(times));
    }
    if (!ratios.empty()) throughput.ratio = estimate_ratio(ratios);
    return throughput;
}

}  // namespace

reports::Comparison compare_cases(const RunResult& before, const RunResult& after) {
    return compare_pairs({{&before, &after}});
}

reports::Comparison compare_results(std::span<const RunResult> runs) {
    std::vector<RunPair> pairs;
    for (std::size_t i = 0; i + 1 < runs.size(); i += 2) pairs.emplace_back(&runs[i], &runs[i + 1]);
    reports::Comparison comparison = compare_pairs(pairs);
    comparison.throughput = stored_throughput(pairs);
    if (std::string unlike = unlike_conditions(runs); !unlike.empty())
        comparison.throughput.doubt = std::move(unlike);
    return comparison;
}

}  // namespace legwork::harness
