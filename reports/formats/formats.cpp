#include "reports/formats/formats.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <set>

#include "reports/formats/json.hpp"
#include "reports/formats/json_document.hpp"

namespace legwork::reports {
namespace {

/// Returns whether the text has all these keys: "name" in the top object, or "outer.name" one level
/// down. The keys before a syntax error count, since the text may be cut short.
bool has_json_keys(std::string_view text, std::initializer_list<const char*> wanted) {
    std::set<std::string> keys;
    std::string outer;
    const auto note_key = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::key && depth == 1) {
            outer = parsed.get<std::string>();
            keys.insert(outer);
        } else if (event == Json::parse_event_t::key && depth == 2) {
            keys.insert(outer + "." + parsed.get<std::string>());
        }
        return depth <= 2;
    };
    [[maybe_unused]] const Json tree = Json::parse(text, note_key, /*allow_exceptions=*/false);
    return std::ranges::all_of(wanted, [&](const char* key) { return keys.contains(key); });
}

/// Returns whether the text starts with "## ", an emoji for the verdict, and `title`.
bool has_verdict_heading(std::string_view text, std::string_view title) {
    constexpr std::string_view heading = "## ";
    if (!text.starts_with(heading)) return false;
    text.remove_prefix(heading.size());
    const auto mark_end =
        std::ranges::find_if(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    return mark_end != text.begin() && text.substr(mark_end - text.begin()).starts_with(title);
}

bool is_json_result(std::string_view text) {
    return has_json_keys(text, {"format", "engine.protocol", "machine.cpu", "build.compiler"});
}

bool is_benchmark_json(std::string_view text) {
    // Google Benchmark itself writes no hash_mb.
    return has_json_keys(text, {"context.hash_mb", "benchmarks"});
}

bool is_junit_report(std::string_view text) {
    const std::size_t root = text.find('<', 1);
    return text.starts_with("<?xml") && root != std::string_view::npos &&
           text.substr(root).starts_with(R"(<testsuites name="legwork")");
}

bool is_html_report(std::string_view text) {
    const std::string_view head = text.substr(0, text.find("<style>"));
    const auto has = [&](const char* part) { return head.find(part) != std::string_view::npos; };
    return head.starts_with("<!DOCTYPE html>") && has("default-src 'none'") &&
           has("<title>legwork: ");
}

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

bool is_json_comparison(std::string_view text) {
    return has_json_keys(text, {"format", "old.protocol", "new.protocol", "totals"});
}

bool is_markdown_report(std::string_view text) {
    return has_verdict_heading(text, " legwork: ");
}

bool is_markdown_comparison(std::string_view text) {
    return has_verdict_heading(text, " legwork compare: ");
}

bool is_report(std::string_view text) {
    return std::ranges::any_of(known_formats,
                               [&](const Format& format) { return format.recognises(text); }) ||
           is_json_comparison(text) || is_markdown_comparison(text);
}

}  // namespace legwork::reports
