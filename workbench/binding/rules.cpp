// The requests about files and the variants that they define.

#include <algorithm>
#include <set>

#include "analysis/pieces/lint.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "legwork/fen.hpp"
#include "variants/built_in.hpp"
#include "variants/text_file.hpp"
#include "workbench/binding/requests.hpp"

namespace legwork::workbench {
namespace {

Json case_to_browse(const PlannedCase& planned) {
    const Case& test = *planned.test;
    Json counts = Json::array();
    for (const Expectation& one : expectations(test))
        counts.push_back({{"depth", one.depth}, {"nodes", to_string(one.nodes)}});
    return {{"name", test.name},
            {"variant", planned.variant->name()},
            {"isOwn", planned.variant->origin().format != DefinitionFormat::built_in},
            {"chess960", test.chess960},
            {"fen", test.is_sfen ? write_fen(planned.node().root) : test.fen},
            {"moves", test.after},
            {"counts", counts}};
}

/// A finding about another file, such as that of a built-in variant, has no line in this one.
Json problems_of(const std::vector<LintFinding>& findings, const std::string& path) {
    constexpr std::array kinds{"error", "duplicate", "accepted", "warning"};
    Json problems = Json::array();
    std::set<std::string> listed;
    for (const auto& [kind, finding, variant, witness] : findings) {
        if (!listed.insert(to_string(finding)).second) continue;
        const bool is_here = finding.where.file == path;
        problems.push_back({{"kind", kinds.at(static_cast<std::size_t>(kind))},
                            {"line", is_here ? finding.where.line : 0},
                            {"column", is_here ? finding.where.column : 0},
                            {"variant", variant},
                            {"witness", witness},
                            {"message", is_here ? finding.message : to_string(finding)}});
    }
    return problems;
}

}  // namespace

Json list_games(const Json& /*request*/, const Report& /*report*/) {
    return {
        {"names", Catalogue().names()}, {"usual", default_variant()}, {"version", LEGWORK_VERSION}};
}

Json decode_file(const Json& request, const Report& /*report*/) {
    const std::vector<unsigned char> bytes = request.at("bytes");
    return decode_text({bytes.begin(), bytes.end()}, request.at("name"));
}

Json copy_rules(const Json& request, const Report& /*report*/) {
    const Json& game = request.at("game");
    const std::string name = variant_of(game)->name();
    Setting settings = catalogue_of(game).settings(name);
    settings.erase("aliases");
    return {{"name", "my-" + name},
            {"text", suite_yaml({.variants = {{"my-" + name, std::move(settings)}}})}};
}

/// The contents are reported first, since lint may take seconds.
Json check_file(const Json& request, const Report& report) {
    const std::string path = request.at("file").at("name");
    std::vector<LintFinding> findings;
    Suite suite;
    Json cases = Json::array();
    add_errors_of(
        [&] {
            FaultList faults;
            for (const PlannedCase& planned : cases_in_file(request, suite, faults))
                faults.attempt(planned.test->where,
                               [&] { cases.push_back(case_to_browse(planned)); });
            faults.throw_if_any();
        },
        path, findings);
    for (const Diagnostic& warning : suite.warnings) findings.push_back({.diagnostic = warning});
    Json names = Json::array();
    for (const Definition& definition : suite.variants) names.push_back(definition.name);
    Json contents{{"variants", names},
                  {"cases", cases},
                  {"namesNoVariant", names_no_variant(suite)},
                  {"problems", problems_of(findings, path)}};
    report(contents);

    std::ranges::move(
        lint_definitions({{DefinitionFormat::suite, path}, suite.variants}, Catalogue()),
        std::back_inserter(findings));
    contents["problems"] = problems_of(findings, path);
    return contents;
}

}  // namespace legwork::workbench
