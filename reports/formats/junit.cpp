#include <map>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "legwork/count.hpp"
#include "reports/formats/formats.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/text/escape.hpp"
#include "reports/text/wording.hpp"

namespace legwork::reports {
namespace {

/// pugixml escapes markup, but lets through bytes that XML 1.0 cannot hold at all.
void set_attribute(pugi::xml_node node, const char* name, std::string_view value) {
    node.append_attribute(name) = printable(value).c_str();
}

void set_time(pugi::xml_node node, double seconds) {
    set_attribute(node, "time", fmt::format("{:.6f}", seconds));
}

void set_totals(pugi::xml_node node, const Totals& totals) {
    node.append_attribute("tests") = totals.cases();
    node.append_attribute("failures") = totals.failed;
    node.append_attribute("errors") = totals.errors;
    node.append_attribute("skipped") = totals.skipped + totals.remarks;
    set_time(node, totals.seconds);
}

void add_properties(pugi::xml_node suite, const RunResult& run, const Totals& totals) {
    pugi::xml_node properties = suite.append_child("properties");
    const double rate = nodes_per_second(totals.nodes, totals.seconds);
    std::vector<Fact> facts{{"engine", engine_title(run)},
                            {"nodes", legwork::to_string(totals.nodes)},
                            {"nodes_per_second", fmt::format("{:.0f}", rate)}};
    for (const std::string& text : run.engine.departures) facts.push_back({"departure", text});
    for (const std::string& text : run.engine.not_checked) facts.push_back({"not_checked", text});
    for (const Fact& fact : facts) {
        const pugi::xml_node property = properties.append_child("property");
        set_attribute(property, "name", fact.label);
        set_attribute(property, "value", fact.value);
    }
}

/// JUnit readers identify a test by its class and name, and may keep only the last result of each.
/// So a name that a suite repeats gets a number.
class TestNames {
public:
    std::string unique(const CaseResult& result) {
        std::string given = printable(result.name);
        const std::string suite = printable(result.suite);
        int& uses = uses_[{suite, given}];
        if (++uses == 1) return given;
        std::string name;
        while (!uses_.try_emplace({suite, name = fmt::format("{} ({})", given, uses)}, 1).second)
            ++uses;
        return name;
    }

private:
    std::map<std::pair<std::string, std::string>, int> uses_;
};

void add_test_case(pugi::xml_node suite, const CaseResult& result, const std::string& name) {
    pugi::xml_node node = suite.append_child("testcase");
    set_attribute(node, "name", name);
    set_attribute(node, "classname", result.suite);
    if (!result.file.empty()) set_attribute(node, "file", result.file);
    if (result.line > 0) node.append_attribute("line") = result.line;
    set_time(node, result.seconds);
    if (result.status == Status::pass) return;

    // JUnit has no outcome for a remark, which is neither a pass nor a failure.
    const bool is_remark = result.status == Status::remark;
    const bool skipped = result.status == Status::skip || is_remark;
    const pugi::xml_node outcome = node.append_child(skipped                         ? "skipped"
                                                     : result.status == Status::fail ? "failure"
                                                                                     : "error");
    set_attribute(outcome, "message", (is_remark ? "remark: " : "") + case_reason(result));
    if (is_remark) outcome.text() = terminal_case(result, Colours::off).c_str();
    if (skipped) return;
    set_attribute(
        outcome, "type",
        result.findings.empty() ? case_verdict(result) : to_string(result.findings.front().kind));
    outcome.text() = terminal_case(result, Colours::off).c_str();
}

}  // namespace

std::string write_junit(const RunResult& run) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node root = document.append_child("testsuites");
    set_attribute(root, "name", "legwork");
    set_totals(root, totals_of(run));
    TestNames names;
    for (const SuiteTotals& suite : totals_by_suite(run)) {
        const pugi::xml_node node = root.append_child("testsuite");
        set_attribute(node, "name", suite.name);
        set_totals(node, suite.totals);
        // The JUnit schema's timestamp has no time zone.
        const std::string timestamp = run.started.substr(0, run.started.find('Z'));
        if (!timestamp.empty()) set_attribute(node, "timestamp", timestamp);
        add_properties(node, run, suite.totals);
        for (const CaseResult* result : suite.cases)
            add_test_case(node, *result, names.unique(*result));
    }
    std::ostringstream text;
    document.save(text, "  ");
    return std::move(text).str();
}

}  // namespace legwork::reports
