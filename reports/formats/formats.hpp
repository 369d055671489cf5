#pragma once

#include <span>
#include <string>
#include <string_view>

#include "reports/record/result.hpp"
#include "reports/text/fault_list.hpp"

namespace legwork::reports {

/// A kind of report file. To add one, write its function and list it in formats.cpp.
struct Format {
    std::string_view name;  // its flag, without the dashes
    std::string_view help;
    /// Renders the last run. Markdown and HTML also show the throughput of the earlier runs.
    std::string (*write)(std::span<const RunResult> runs);
    /// Returns whether a text is a report in this format.
    bool (*recognises)(std::string_view text);
};

[[nodiscard]] std::span<const Format> file_formats();

[[nodiscard]] std::string write_junit(const RunResult& run);
/// Returns the throughput in the JSON of Google Benchmark, which many dashboards read.
[[nodiscard]] std::string write_benchmark_json(const RunResult& run);
[[nodiscard]] std::string write_html(std::span<const RunResult> runs);
[[nodiscard]] std::string write_markdown(std::span<const RunResult> runs);
/// Returns one finding as whole paragraphs of Markdown.
[[nodiscard]] std::string markdown_finding(const Finding& finding);
[[nodiscard]] std::string markdown_faults(const DistinctFaults& list);

/// Returns the workflow commands that, on standard output, make GitHub Actions mark the line of
/// each failing case.
[[nodiscard]] std::string github_annotations(const RunResult& run);

// These return whether a text is a report that this or an earlier version of legwork wrote. The
// start of a large file is enough.
[[nodiscard]] bool is_report(std::string_view text);
[[nodiscard]] bool is_json_comparison(std::string_view text);
[[nodiscard]] bool is_markdown_report(std::string_view text);
[[nodiscard]] bool is_markdown_comparison(std::string_view text);

}  // namespace legwork::reports
