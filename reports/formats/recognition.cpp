#include "reports/formats/recognition.hpp"

#include <algorithm>
#include <initializer_list>
#include <set>
#include <string>

#include "reports/formats/json_document.hpp"

namespace legwork::reports {
namespace {

/// A key of the top object is "name", and one of an object in it is "outer.name". The keys before a
/// syntax error count, since the text may be cut short.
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

/// The first line is "## MARK TITLE", where the mark is a symbol for the verdict.
bool has_verdict_heading(std::string_view text, std::string_view title) {
    constexpr std::string_view heading = "## ";
    if (!text.starts_with(heading)) return false;
    text.remove_prefix(heading.size());
    const auto mark_end =
        std::ranges::find_if(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
    return mark_end != text.begin() && text.substr(mark_end - text.begin()).starts_with(title);
}

bool has_part(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace

bool is_json_result(std::string_view text) {
    return has_json_keys(text, {"format", "engine.protocol", "machine.cpu", "build.compiler"});
}

bool is_json_comparison(std::string_view text) {
    return has_json_keys(text, {"format", "old.protocol", "new.protocol", "totals"});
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

bool is_markdown_report(std::string_view text) {
    return has_verdict_heading(text, " legwork: ");
}

bool is_markdown_comparison(std::string_view text) {
    return has_verdict_heading(text, " legwork compare: ");
}

bool is_html_report(std::string_view text) {
    const std::string_view head = text.substr(0, text.find("<style>"));
    return head.starts_with("<!DOCTYPE html>") && has_part(head, "default-src 'none'") &&
           has_part(head, "<title>legwork: ");
}

bool is_report(std::string_view text) {
    return is_json_result(text) || is_json_comparison(text) || is_benchmark_json(text) ||
           is_junit_report(text) || is_markdown_report(text) || is_markdown_comparison(text) ||
           is_html_report(text);
}

}  // namespace legwork::reports
