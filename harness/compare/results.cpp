#include "harness/compare/results.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include "harness/timing/statistics.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

using reports::CaseResult;
using reports::ChangeKind;
using reports::RunResult;

/// Either may be null.
struct CasePair {
    const CaseResult* before;
    const CaseResult* after;
};

/// Cases that share a name are paired in their order.
std::vector<CasePair> paired_cases(const RunResult& before, const RunResult& after) {
    std::map<std::pair<std::string, std::string>, std::deque<const CaseResult*>> waiting;
    for (const CaseResult& result : before.cases) {
        waiting[{result.suite, result.name}].push_back(&result);
    }
    std::vector<CasePair> pairs;
    for (const CaseResult& result : after.cases) {
        std::deque<const CaseResult*>& namesakes = waiting[{result.suite, result.name}];
        pairs.push_back({namesakes.empty() ? nullptr : namesakes.front(), &result});
        if (!namesakes.empty()) namesakes.pop_front();
    }
    for (const auto& [name, unmatched] : waiting) {
        for (const CaseResult* result : unmatched) pairs.push_back({result, nullptr});
    }
    return pairs;
}

bool same_position(const CaseResult& before, const CaseResult& after) {
    return before.variant == after.variant && before.fen == after.fen;
}

bool same_faults(const CaseResult& before, const CaseResult& after) {
    const auto faults = [](const CaseResult& result) {
        std::vector<std::pair<reports::FindingKind, std::string>> all;
        all.reserve(result.findings.size());
        for (const reports::Finding& one : result.findings) all.emplace_back(one.kind, one.move);
        std::sort(all.begin(), all.end());
        return all;
    };
    return faults(before) == faults(after);
}

std::optional<ChangeKind> change_between(const CasePair& pair) {
    if (pair.before == nullptr) return ChangeKind::added;
    if (pair.after == nullptr) return ChangeKind::removed;
    const CaseResult& before = *pair.before;
    const CaseResult& after = *pair.after;
    if (before.status == after.status) {
        // Where both die, nothing is known of either.
        const bool is_same = after.status != reports::Status::error &&
                             same_position(before, after) && same_faults(before, after) &&
                             !reports::first_differing_depth(before, after);
        return is_same ? std::nullopt : std::optional(ChangeKind::changed);
    }
    if (after.status == reports::Status::pass) return ChangeKind::fixed;
    const bool is_broken =
        before.status == reports::Status::pass && after.status != reports::Status::skip;
    return is_broken ? ChangeKind::broken : ChangeKind::changed;
}

/// The seconds of each timing of a case.
std::vector<double> stored_seconds(const CaseResult& result) {
    if (result.samples.empty()) return {result.seconds};
    std::vector<double> seconds;
    seconds.reserve(result.samples.size());
    for (const double rate : result.samples) {
        seconds.push_back(rate > 0 ? static_cast<double>(result.nodes) / rate : 0);
    }
    return seconds;
}

/// Adds the ratios of one pair of results, over the cases in which both did the same work.
/// Returns how many those are.
std::size_t add_stored_ratios(const RunResult& before, const RunResult& after,
                              std::vector<double>& ratios) {
    PairedTimes times;
    for (const CasePair& pair : paired_cases(before, after)) {
        if (!change_between(pair) && pair.after->nodes != 0 &&
            pair.before->nodes == pair.after->nodes) {
            times.add(stored_seconds(*pair.before), stored_seconds(*pair.after));
        }
    }
    for (const double ratio : times.ratios()) ratios.push_back(ratio);
    return times.cases();
}

std::vector<std::string> unlike_conditions(std::span<const RunResult> runs) {
    const auto describe = [](const reports::Machine& machine) {
        return machine.cpu + ", " + reports::counted(machine.cores, "core");
    };
    std::vector<std::string> warnings;
    const auto warn = [&](bool holds, const std::string& warning) {
        if (holds && std::find(warnings.begin(), warnings.end(), warning) == warnings.end()) {
            warnings.push_back(warning);
        }
    };
    const RunResult& first = runs.front();
    for (const RunResult& run : runs) {
        const reports::Machine& machine = run.machine;
        warn(std::tie(machine.cpu, machine.cores) !=
                 std::tie(first.machine.cpu, first.machine.cores),
             "the results come from different machines (" + describe(first.machine) + "; " +
                 describe(machine) + "), so their throughput says little");
        warn(run.threads != first.threads || run.hash_megabytes != first.hash_megabytes,
             "the results differ in --threads or --hash, so their throughput says little");
        warn(!run.stopped_by.empty(), "a result is of a run that was stopped by " + run.stopped_by);
    }
    return warnings;
}

/// What one pair of results says of a case.
struct Outcome {
    CasePair pair;
    std::optional<ChangeKind> kind;

    [[nodiscard]] int gravity() const {
        if (kind == ChangeKind::broken) return 5;
        if (kind == ChangeKind::changed) return 4;
        if (kind == ChangeKind::added && reports::needs_attention(*pair.after)) return 3;
        if (kind) return 2;
        return pair.after->status == reports::Status::skip ? 0 : 1;
    }
};

void add_outcome(reports::Comparison& comparison, const Outcome& outcome) {
    const auto& [pair, kind] = outcome;
    if (!kind) {
        const reports::Status status = pair.after->status;
        ++(status == reports::Status::pass   ? comparison.still_passing
           : status == reports::Status::skip ? comparison.still_skipped
                                             : comparison.still_failing);
        return;
    }
    reports::CaseChange& change = comparison.changes.emplace_back(reports::CaseChange{*kind});
    if (pair.before != nullptr) change.before = *pair.before;
    if (pair.after != nullptr) change.after = *pair.after;
    const CaseResult* at_fault = kind == ChangeKind::fixed ? pair.before : pair.after;
    if (at_fault != nullptr) change.findings = at_fault->findings;
}

using RunPair = std::pair<const RunResult*, const RunResult*>;

/// Each case once, with the gravest outcome that any pair has for it.
reports::Comparison compare_pairs(const std::vector<RunPair>& pairs) {
    std::vector<Outcome> outcomes;
    std::map<std::tuple<std::string, std::string, int>, std::size_t> places;
    for (const auto& [before, after] : pairs) {
        std::map<std::pair<std::string, std::string>, int> namesakes;
        for (const CasePair& pair : paired_cases(*before, *after)) {
            const CaseResult& latest = pair.after != nullptr ? *pair.after : *pair.before;
            const auto [place, is_new] = places.try_emplace(
                {latest.suite, latest.name, namesakes[{latest.suite, latest.name}]++},
                outcomes.size());
            const Outcome outcome{pair, change_between(pair)};
            if (is_new) outcomes.push_back(outcome);
            if (outcome.gravity() > outcomes[place->second].gravity())
                outcomes[place->second] = outcome;
        }
    }
    reports::Comparison comparison{.old_engine = pairs.front().first->engine,
                                   .new_engine = pairs.front().second->engine};
    for (const Outcome& outcome : outcomes) add_outcome(comparison, outcome);
    std::stable_sort(comparison.changes.begin(), comparison.changes.end(),
                     [](const auto& left, const auto& right) { return left.kind < right.kind; });
    return comparison;
}

}  // namespace

reports::Comparison compare_cases(const RunResult& before, const RunResult& after) {
    return compare_pairs({{&before, &after}});
}

reports::Comparison compare_results(std::span<const RunResult> runs) {
    std::vector<RunPair> pairs;
    for (std::size_t i = 0; i + 1 < runs.size(); i += 2) pairs.emplace_back(&runs[i], &runs[i + 1]);
    reports::Comparison comparison = compare_pairs(pairs);
    comparison.warnings = unlike_conditions(runs);
    for (const auto& [before, after] : pairs) {
        // What did not run cannot have passed.
        if (!after->stopped_by.empty()) comparison.stopped_by = after->stopped_by;
    }
    std::vector<double> ratios;
    for (std::size_t i = 0; i + 1 < runs.size(); i += 2) {
        const std::size_t cases = add_stored_ratios(runs[i], runs[i + 1], ratios);
        comparison.throughput.cases = std::max(comparison.throughput.cases, cases);
    }
    if (!ratios.empty()) comparison.throughput.ratio = estimate_ratio(ratios);
    if (ratios.size() > runs.size() / 2) {
        comparison.warnings.emplace_back(
            "stored repeats were not interleaved, so the interval misses any change in the "
            "machine's speed between the results");
    }
    return comparison;
}

}  // namespace legwork::harness
