#pragma once

#include <span>
#include <string>

#include "reports/record/result.hpp"

namespace legwork::reports {

[[nodiscard]] std::string write_junit(const RunResult& run);

/// Throughput in the JSON of Google Benchmark, for the dashboards that read it.
[[nodiscard]] std::string write_benchmark_json(const RunResult& run);

// These show the last run, with the throughput of all.
[[nodiscard]] std::string write_markdown(std::span<const RunResult> runs);
[[nodiscard]] std::string write_html(std::span<const RunResult> runs);

}  // namespace legwork::reports
