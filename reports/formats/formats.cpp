#include "reports/formats/formats.hpp"

#include <array>

#include "reports/formats/json.hpp"
#include "reports/formats/recognition.hpp"
#include "reports/formats/writers.hpp"

namespace legwork::reports {
namespace {

template <std::string (*write)(const RunResult&)>
std::string write_last(std::span<const RunResult> runs) {
    return write(runs.back());
}

constexpr std::array known_formats{
    Format{"json", "Write the result as JSON, for 'report' and 'compare'", write_last<write_json>,
           is_json_result},
    Format{"junit", "Write JUnit XML", write_last<write_junit>, is_junit_report},
    Format{"markdown", "Write Markdown, for a CI job's summary", write_markdown,
           is_markdown_report},
    Format{"html", "Write one HTML page that works offline", write_html, is_html_report},
    Format{"benchmark-json", "Write throughput in Google Benchmark's JSON",
           write_last<write_benchmark_json>, is_benchmark_json},
};

}  // namespace

std::span<const Format> file_formats() {
    return known_formats;
}

}  // namespace legwork::reports
