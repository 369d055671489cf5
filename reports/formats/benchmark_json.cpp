#include <unordered_map>

#include <fmt/format.h>

#include "reports/formats/json_document.hpp"
#include "reports/formats/writers.hpp"
#include "reports/text/wording.hpp"

namespace legwork::reports {
namespace {

Json benchmark_context(const RunResult& run) {
    return {{"date", run.started},
            {"host_name", run.machine.host},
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

/// The seconds of each repeat.
std::vector<double> repeat_times(const CaseResult& result) {
    std::vector<double> times;
    for (const double rate : result.samples) {
        if (rate > 0) times.push_back(static_cast<double>(result.nodes) / rate);
    }
    if (times.empty()) times.push_back(result.seconds);
    return times;
}

}  // namespace

std::string write_benchmark_json(const RunResult& run) {
    JsonDocument document({{"context", benchmark_context(run)}}, "benchmarks");
    std::unordered_map<std::string, int> uses;
    std::size_t family = 0;
    for (const CaseResult& result : run.cases) {
        // The speed of a wrong or partial count says nothing, and dashboards would plot it.
        if (result.status != Status::pass || result.seconds <= 0) continue;
        // Dashboards join runs by name, so it holds the depth and is never used twice.
        std::string name = printable(
            fmt::format("{}/{}/depth:{}", result.suite, result.name, deepest_counted(result)));
        if (const int use = ++uses[name]; use > 1) name += fmt::format("/{}", use);

        const std::vector<double> times = repeat_times(result);
        for (std::size_t repeat = 0; repeat < times.size(); ++repeat) {
            document.add({{"name", name},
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
                          {"items_per_second", nodes_per_second(result.nodes, times[repeat])}});
        }
        ++family;
    }
    return document.finish();
}

}  // namespace legwork::reports
