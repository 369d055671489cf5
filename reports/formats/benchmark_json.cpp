#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include <fmt/format.h>

#include "reports/formats/formats.hpp"
#include "reports/formats/json_document.hpp"
#include "reports/text/wording.hpp"

namespace legwork::reports {
namespace {

Json benchmark_context(const RunResult& run) {
    return {{"date", run.started},
            {"executable", engine_title(run)},
            {"num_cpus", run.machine.cores},
            {"mhz_per_cpu", 0},
            {"cpu_scaling_enabled", false},
            {"caches", Json::array()},
            {"load_avg", Json::array({run.machine.load})},
            {"library_build_type", run.build.type.starts_with("Rel") ? "release" : "debug"},
            {"cpu", run.machine.cpu},
            {"hash_mb", std::to_string(run.hash_megabytes)}};
}

/// Returns the seconds that each repeat took.
std::vector<double> repeat_times(const CaseResult& result) {
    std::vector<double> times;
    for (const double rate : result.samples) {
        if (rate > 0) times.push_back(static_cast<double>(result.nodes) / rate);
    }
    if (times.empty()) times.push_back(result.seconds);
    return times;
}

/// The statistics that Google Benchmark adds after the repetitions of one benchmark.
constexpr std::array aggregate_names{"mean", "median", "stddev", "cv"};

std::array<double, aggregate_names.size()> aggregates_of(std::vector<double> values) {
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double median = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    double squares = 0;
    for (const double value : values) squares += (value - mean) * (value - mean);
    const double deviation = std::sqrt(squares / (count - 1));
    return {mean, median, deviation, mean > 0 ? deviation / mean : 0};
}

/// Adds a row for each statistic, based on `row`, which is the row of any one repetition.
void add_aggregates(JsonDocument& document, Json row, Count nodes,
                    const std::vector<double>& times) {
    std::vector<double> nanoseconds;
    std::vector<double> rates;
    for (const double seconds : times) {
        nanoseconds.push_back(seconds * 1e9);
        rates.push_back(nodes_per_second(nodes, seconds));
    }
    const std::array of_times = aggregates_of(nanoseconds);
    const std::array of_rates = aggregates_of(rates);
    row.erase("repetition_index");
    row["run_type"] = "aggregate";
    row["iterations"] = times.size();
    for (std::size_t at = 0; at < of_times.size(); ++at) {
        const std::string aggregate = aggregate_names.at(at);
        row["name"] = row["run_name"].get<std::string>() + "_" + aggregate;
        row["aggregate_name"] = aggregate;
        row["aggregate_unit"] = aggregate == "cv" ? "percentage" : "time";
        row["real_time"] = of_times.at(at);
        row["cpu_time"] = of_times.at(at);
        row["items_per_second"] = of_rates.at(at);
        document.add(row);
    }
}

}  // namespace

std::string write_benchmark_json(const RunResult& run) {
    JsonDocument document({{"context", benchmark_context(run)}}, "benchmarks");
    std::unordered_map<std::string, int> uses;
    std::size_t family = 0;
    for (const CaseResult& result : run.cases) {
        // The speed of a wrong or partial count says nothing, and dashboards would plot it.
        // Nor does that of a series, whose time goes into asking.
        if (result.status != Status::pass || result.seconds <= 0 || result.questions != 0) continue;
        // Dashboards match runs by name, so a name includes the depth and is never used twice.
        std::string name = printable(
            fmt::format("{}/{}/depth:{}", result.suite, result.name, deepest_counted(result)));
        if (const int use = ++uses[name]; use > 1) name += fmt::format("/{}", use);

        const std::vector<double> times = repeat_times(result);
        Json row;
        for (std::size_t repeat = 0; repeat < times.size(); ++repeat) {
            row = {{"name", name},
                   {"family_index", family},
                   {"per_family_instance_index", 0},
                   {"run_name", name},
                   {"run_type", "iteration"},
                   {"repetitions", times.size()},
                   {"repetition_index", repeat},
                   {"threads", run.threads},
                   {"iterations", 1},
                   {"real_time", times[repeat] * 1e9},
                   {"cpu_time", times[repeat] * 1e9},
                   {"time_unit", "ns"},
                   {"items_per_second", nodes_per_second(result.nodes, times[repeat])}};
            document.add(row);
        }
        if (times.size() > 1) add_aggregates(document, row, result.nodes, times);
        ++family;
    }
    return document.finish();
}

}  // namespace legwork::reports
