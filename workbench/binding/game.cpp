// Reads the game and the position of a request.

#include <algorithm>

#include "analysis/suite/planning.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "engine/core/text.hpp"
#include "variants/built_in.hpp"
#include "variants/text_file.hpp"
#include "workbench/binding/requests.hpp"

namespace legwork::workbench {
namespace {

std::string text_in(const Json& file) {
    return decode_text(file.at("text"), file.at("name"));
}

}  // namespace

/// The last file is kept, since most requests are about the same one.
const Catalogue& catalogue_of(const Json& game) {
    static const Catalogue built_in;
    static Json last_file;
    static Catalogue with_last_file;
    const Json file = game.value("file", Json());
    if (file.is_null()) return built_in;
    if (file != last_file) {
        with_last_file = built_in.with(parse_definition_file(text_in(file), file.at("name")));
        last_file = file;
    }
    return with_last_file;
}

std::shared_ptr<const Variant> variant_of(const Json& game) {
    static std::shared_ptr<const Variant> last;
    const auto variant = catalogue_of(game).find(game.at("name").get<std::string>());
    // The tables of all built-in variants together would fill the page's memory.
    if (last != nullptr && last != variant) last->release_generators();
    return last = variant;
}

PlannedCase case_of(const Json& request) {
    const Json& game = request.at("game");
    const auto variant = variant_of(game);
    return {Case{.variant = variant->name(),
                 .fen = joined(words(with_plain_spaces(request.at("fen").get<std::string>())), " "),
                 .chess960 = game.at("chess960"),
                 .after = request.at("moves")},
            variant};
}

Node node_of(const Json& request) {
    const PlannedCase planned = case_of(request);
    check_fen_and_moves(planned, [](const Diagnostic& /*the board shows these*/) {});
    return planned.node();
}

bool names_no_variant(const Suite& suite) {
    return suite.variants.empty() && !suite.cases.empty() &&
           std::ranges::all_of(suite.cases, &std::string::empty, &Case::variant);
}

std::vector<PlannedCase> cases_in_file(const Json& request, Suite& suite, FaultList& faults) {
    const Json& file = request.at("file");
    const std::string text = text_in(file);
    if (definition_format(text) != DefinitionFormat::suite) {
        suite.variants = parse_definition_file(text, file.at("name")).definitions;
        return {};
    }
    suite = parse_suite(text, file.at("name"), faults);
    if (suite.cases.empty() && !suite.variants.empty()) return {};
    const std::string fallback =
        names_no_variant(suite) ? request.at("variant").get<std::string>() : default_variant();
    return plan_suite(suite, Catalogue(), fallback, faults,
                      {[&](const Diagnostic& warning) { suite.warnings.push_back(warning); },
                       [](const Variant& /*lint has its warnings*/) {}});
}

}  // namespace legwork::workbench
