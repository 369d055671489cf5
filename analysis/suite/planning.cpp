#include "analysis/suite/planning.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace legwork {
namespace {

const SourceLocation& known_place(const SourceLocation& exact, const Case& test) {
    return exact.line != 0 ? exact : test.where;
}

}  // namespace

void check_fen_and_moves(const PlannedCase& planned, const Warn& warn) {
    const std::string& fen = planned.test->fen;
    if (std::any_of(fen.begin(), fen.end(), [](unsigned char c) { return c > '~'; })) {
        throw InputError(
            "the position has a character that is not ASCII, such as a typographic dash or a "
            "no-break space; retype it");
    }
    std::vector<std::string> warnings;
    std::ignore = planned.node(&warnings);
    std::ignore = planned.earlier_questions();
    for (const std::string& warning : warnings) {
        warn({known_place(planned.test->fen_where, *planned.test), warning});
    }
}

std::vector<PlannedCase> plan_suite(Suite unshared, const Catalogue& catalogue,
                                    const std::string& fallback, FaultList& faults,
                                    const PlanListener& listener) {
    const auto suite = std::make_shared<const Suite>(std::move(unshared));
    // After a fault in reading, what seems to be absent may only be misspelt.
    const bool was_read_whole = faults.empty();
    if (was_read_whole && suite->cases.empty()) {
        faults.add({suite->path, 1, 1}, "the suite has no cases; list them under 'cases'");
    }
    const Catalogue own = catalogue.with({{DefinitionFormat::suite, suite->path}, suite->variants});
    // An unused variant is checked too. That builds no generator, so it costs little.
    for (const Definition& definition : suite->variants)
        faults.attempt(definition.settings.key_where,
                       [&] { std::ignore = own.find(definition.name); });

    std::unordered_map<std::string, std::shared_ptr<const Variant>> variants;
    std::vector<PlannedCase> cases;
    for (const Case& test : suite->cases) {
        faults.attempt(test.where, [&] {
            if (expectations(test).empty() && !test.duplicates && test.statistics.empty() &&
                was_read_whole) {
                throw InputError("the case expects nothing; give it 'perft', 'moves' or 'divide'");
            }
        });
        // A fault of a variant is reported once, at the first case that names it.
        const std::string& name = test.variant.empty() ? fallback : test.variant;
        if (variants.try_emplace(name).second)
            faults.attempt(known_place(test.variant_where, test),
                           [&] { variants[name] = own.find(name); });
        PlannedCase planned(suite, test, variants[name]);
        if (!planned.variant) continue;
        listener.on_variant(*planned.variant);
        if (faults.attempt(known_place(test.fen_where, test),
                           [&] { check_fen_and_moves(planned, listener.warn); })) {
            cases.push_back(std::move(planned));
        }
    }
    return cases;
}

}  // namespace legwork
