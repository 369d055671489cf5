// The requests that write a suite, and run one.

#include <algorithm>
#include <set>

#include "analysis/counting/case_counts.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/judge.hpp"
#include "analysis/positions/coverage.hpp"
#include "analysis/suite/planning.hpp"
#include "analysis/suite/suite_editor.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "engine/core/text.hpp"
#include "legwork/duplicates.hpp"
#include "legwork/fen.hpp"
#include "reports/text/wording.hpp"
#include "workbench/binding/requests.hpp"

namespace legwork::workbench {
namespace {

Judge judge_with(GeneratorKind kind, const Budget& budget = {}) {
    return {std::make_unique<GeneratorCounter>(kind, StopToken{}), {.budget = budget}};
}

/// Returns the start position, the kept positions and, if asked, those that cover the rules.
std::vector<Draft> drafts_for(const Json& request, Json& notes) {
    const Json& game = request.at("game");
    const auto variant = variant_of(game);
    CaseDrafter drafter(*variant, {});
    const auto add = [&](const std::string& name, const std::string& fen, bool chess960) {
        const Draft draft{
            Case{.name = name, .variant = variant->name(), .fen = fen, .chess960 = chess960},
            variant};
        try {
            check_fen_and_moves(draft.planned(), [](const Diagnostic& /*as on the board*/) {});
        } catch (const InputError& error) {
            throw InputError("the position " + in_quotes(name) + " is not legal: " + error.what());
        }
        return drafter.add(draft);
    };
    const bool chess960 = game.at("chess960");
    add("start", "", chess960);
    for (const Json& kept : request.at("kept")) {
        const std::string name(trimmed(kept.at("name").get<std::string>()));
        if (!add(name.empty() ? "position" : name, kept.at("fen"), kept.at("chess960")))
            notes.push_back("The position " + in_quotes(name) + " repeats an earlier one.");
    }
    if (!request.at("cover")) return drafter.drafts;
    const Rules& rules = *variant->rules();
    Coverage coverage =
        basic_coverage(variant->generator(), start_position(variant->rules(), {chess960}),
                       drafter.cases, default_cover_seed);
    for (const auto& [fen, situations] : coverage.choose_samples())
        add(situation_name(situations.front(), rules), fen, chess960);
    if (coverage.missing() != 0)
        notes.push_back("Random games had no " + joined(coverage.missing_names(rules), ", no ") +
                        ". Keep such a position to cover that.");
    return drafter.drafts;
}

/// Gives the case its counts, which the reference generator must confirm, and its duplicates.
void fill_in(Draft& draft) {
    constexpr Budget budget{.max_nodes = 100'000, .max_depth = 8};
    Case& test = draft.test;
    const Generator generator = draft.variant->generator();
    GeneratorCounter counter(generator, {});
    test.perft = counts_within(counter, draft.planned(), budget, 0);
    std::set<std::string> duplicates;
    for (const Duplicate& duplicate :
         find_duplicates(generator, draft.planned().position(), test.perft.back().depth))
        duplicates.insert(duplicate.move);
    if (!duplicates.empty()) test.duplicates = {{duplicates.begin(), duplicates.end()}};
    const reports::CaseResult result = judge_with(GeneratorKind::reference).judge(draft.planned());
    if (result.status != reports::Status::pass)
        throw InputError("the reference generator does not confirm " + in_quotes(test.name) + ": " +
                         case_reason(result));
    test.source = own_source(*draft.variant);
}

}  // namespace

Json make_suite(const Json& request, const Report& report) {
    const Json& game = request.at("game");
    const auto variant = variant_of(game);
    Json notes = Json::array();
    Suite suite{.variants = own_definitions(catalogue_of(game), {variant->name()})};
    std::vector<Draft> drafts = drafts_for(request, notes);
    for (Draft& draft : drafts) {
        report({{"done",
                 static_cast<double>(suite.cases.size()) / static_cast<double>(drafts.size())}});
        fill_in(draft);
        // The suite has the variant in its own format, and so will not give these warnings again.
        for (const Diagnostic& warning : catalogue_of(game).definition(variant->name()).warnings)
            draft.test.source += "; " + stored_warning(warning);
        suite.cases.push_back(draft.test);
    }
    if (std::ranges::any_of(suite.cases,
                            [](const Case& one) { return one.duplicates.has_value(); }))
        notes.push_back(
            "A piece makes some moves by several paths. The cases count each once, and list them "
            "under 'duplicates'.");
    return {{"text", suite_yaml(suite)}, {"cases", suite.cases.size()}, {"notes", notes}};
}

/// Reports each case's verdict in turn, and returns their number.
Json run_suite(const Json& request, const Report& report) {
    Suite suite;
    FaultList faults;
    const std::vector<PlannedCase> cases = cases_in_file(request, suite, faults);
    faults.throw_if_any();
    Judge judge = judge_with(GeneratorKind::fast,
                             {.max_nodes = parse_count(request.at("maxNodes").get<std::string>())});
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const PlannedCase& planned = cases[index];
        if (index != 0 && cases[index - 1].variant != planned.variant)
            cases[index - 1].variant->release_generators();
        const reports::CaseResult result = judge.judge(planned);
        Json sentences = Json::array();
        if (!result.message.empty()) sentences.push_back(as_sentence(result.message));
        for (const reports::Finding& finding : result.findings) {
            sentences.push_back(finding_message(finding));
            for (const std::string& note : finding_notes(finding)) sentences.push_back(note);
        }
        report({{"status", reports::to_string(result.status)},
                {"depth", deepest_counted(result)},
                {"sentences", sentences}});
    }
    return cases.size();
}

}  // namespace legwork::workbench
