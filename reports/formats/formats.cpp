#include "reports/formats/formats.hpp"

#include <array>

#include "reports/formats/json.hpp"
#include "reports/formats/writers.hpp"

namespace legwork::reports {
namespace {

template <std::string (*write)(const RunResult&)>
std::string write_last(std::span<const RunResult> runs) {
    return write(runs.back());
}

constexpr std::array known_formats{
    Format{"json", "Write the result as JSON, for 'report' and 'compare'", write_last<write_json>},
    Format{"junit", "Write JUnit XML", write_last<write_junit>},
    Format{"markdown", "Write Markdown, for a CI job's summary", write_markdown},
    Format{"html", "Write one HTML page that works offline", write_html},
    Format{"benchmark-json", "Write throughput in Google Benchmark's JSON",
           write_last<write_benchmark_json>},
};

}  // namespace

std::span<const Format> file_formats() {
    return known_formats;
}

}  // namespace legwork::reports
