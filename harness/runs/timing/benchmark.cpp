#include "harness/runs/timing/benchmark.hpp"

#include "analysis/diagnosis/records.hpp"
#include "analysis/suite/expectations.hpp"
#include "harness/runs/timing/alternation.hpp"
#include "harness/runs/timing/statistics.hpp"
#include "harness/system/stop.hpp"
#include "legwork/perft.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"
#include "reports/text/wording.hpp"

namespace legwork::harness {
namespace {

void store_timings(reports::CaseResult& result, const Timings& timings, int repeats) {
    const auto [depth, expected] = *result.expected.begin();
    if (timings.nodes != expected) {
        result.actual[depth] = timings.nodes;
        result.status = reports::Status::fail;
        result.message = "depth " + std::to_string(depth) + " counts " +
                         reports::grouped(timings.nodes) + ", not " + reports::grouped(expected) +
                         "; 'legwork run' finds the move";
    } else if (!timings.findings.empty()) {
        result.actual[depth] = timings.nodes;
        result.status = reports::Status::fail;
        result.findings = timings.findings;
    } else if (std::ssize(timings.seconds) < repeats) {
        result.status = reports::Status::skip;
        result.message = "the other program counts wrongly";
    } else {
        result.actual[depth] = result.nodes = expected;
        result.seconds = median(timings.seconds);
        for (const double seconds : timings.seconds) {
            result.samples.push_back(reports::nodes_per_second(expected, seconds));
        }
    }
}

void time_case(const Trial& trial, const std::vector<Subject*>& subjects, const Query& query,
               int repeats, std::vector<reports::CaseResult>& results) {
    std::vector<Subject*> players;
    std::vector<reports::CaseResult*> scores;
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        if (const std::optional<std::string> reason =
                subjects[i]->counts_beyond_depth_1() ? subjects[i]->prepare(trial)
                                                     : "the engine has no perft command to time") {
            results[i].status = reports::Status::skip;
            results[i].message = *reason;
        } else {
            results[i].generator = subjects[i]->generator_name(trial);
            players.push_back(subjects[i]);
            scores.push_back(&results[i]);
        }
    }
    const std::vector<Timings> timings =
        time_alternately(players, trial, query, results.front().expected.at(query.depth), repeats);
    for (std::size_t i = 0; i < players.size(); ++i) store_timings(*scores[i], timings[i], repeats);
}

std::string rate_cell(const reports::CaseResult& result) {
    if (result.samples.empty()) return reports::case_verdict(result);
    return reports::rate_text(reports::nodes_per_second(result.nodes, result.seconds));
}

}  // namespace

std::vector<reports::CaseResult> run_benchmark(const Trial& stated,
                                               const std::vector<Subject*>& subjects,
                                               const Query& query, int repeats) {
    const int depth = query.depth;
    const auto expected_of = [&](const Trial& trial) {
        return reports::CountsByDepth{
            {depth, expectations(*trial.test, {.max_depth = depth}).back().nodes}};
    };
    reports::CaseResult blank = new_case_result(stated);
    blank.expected = expected_of(stated);
    std::vector<reports::CaseResult> results(subjects.size(), blank);
    blank.status = reports::Status::error;
    try {
        if (stop_flag()) throw Interrupted();
        // Both count under the peer's conventions, so that they do the same work.
        const Trial trial = subjects.back()->restate(stated, {.max_depth = depth});
        for (reports::CaseResult& result : results) result.expected = expected_of(trial);
        time_case(trial, subjects, query, repeats, results);
        return results;
    } catch (const SubjectFailure& failure) {
        // Only a peer can fail in this way, and legwork is not to share its fault.
        blank.findings = {failure.finding()};
        for (reports::CaseResult& result : results) {
            result.status = reports::Status::skip;
            result.message = "the other program gives no count";
        }
        results.back() = blank;
        return results;
    } catch (const CannotCheck& refusal) {
        blank.status = reports::Status::skip;
        blank.message = refusal.what();
    } catch (const Interrupted&) {
        blank.unfinished = true;
        blank.message = "stopped by " + stop_cause();
    }
    results.assign(subjects.size(), blank);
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
