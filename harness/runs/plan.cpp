#include "harness/runs/plan.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <set>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "analysis/pieces/lint.hpp"
#include "analysis/suite/planned_case.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "engine/core/text.hpp"
#include "harness/system/console.hpp"
#include "variants/built_in.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

bool says_the_same(const Setting& first, const Setting& second) {
    return first.kind == second.kind && first.key == second.key && first.text == second.text &&
           std::ranges::equal(first.children, second.children, says_the_same);
}

/// Is also true of a built-in variant that is read from a copy of its suite.
bool is_built_in(const Variant& variant) {
    static const Catalogue built_in;
    if (variant.origin().format == DefinitionFormat::built_in) return true;
    return built_in.contains(variant.name()) &&
           says_the_same(built_in.settings(variant.name()), variant.rules()->definition);
}

const SourceLocation& known_place(const SourceLocation& exact, const Case& test) {
    return exact.line != 0 ? exact : test.where;
}

void check_fen_and_moves(const PlannedCase& planned) {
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
        print_warning({known_place(planned.test->fen_where, *planned.test), warning});
    }
}

std::vector<PlannedCase> cases_of_file(const std::string& path, const Catalogue& catalogue,
                                       const std::string& variant, bool chess960,
                                       std::unordered_set<std::string>& suite_names) {
    FaultList faults;
    Suite suite = parse_suite(read_text_file(path), path, faults);
    for (Case& test : suite.cases) test.chess960 = test.chess960 || chess960;
    // Reports group cases by the suite's name.
    if (!suite_names.insert(suite.name).second) suite.name = path;
    std::vector<PlannedCase> cases = plan_cases(std::move(suite), catalogue, variant, faults);
    faults.throw_if_any();
    return cases;
}

}  // namespace

void print_warnings_about(const Variant& variant) {
    static std::mutex mutex;
    static std::set<std::weak_ptr<const Rules>, std::owner_less<>> examined;
    static std::set<std::string> printed;
    const std::lock_guard lock(mutex);
    const auto print_new = [](const std::vector<Diagnostic>& warnings) {
        for (const Diagnostic& warning : warnings) {
            if (printed.insert(to_string(warning)).second) print_warning(warning);
        }
    };
    print_new(variant.take_warnings());
    if (examined.insert(variant.rules()).second && !is_built_in(variant))
        print_new(warnings_on_use(variant));
}

void check_position(const PlannedCase& planned) {
    print_warnings_about(*planned.variant);
    check_fen_and_moves(planned);
}

std::string variant_or_default(const std::string& variant, const SourceLocation& where) {
    if (!variant.empty()) return variant;
    print_note({where, "no variant is named, so " + default_variant() +
                           " is assumed; --variant names another"});
    return default_variant();
}

std::vector<PlannedCase> plan_cases(Suite unshared, const Catalogue& catalogue,
                                    const std::string& variant, FaultList& faults,
                                    OwnWarnings own_warnings) {
    const auto suite = std::make_shared<const Suite>(std::move(unshared));
    // After a fault in reading, what seems to be absent may only be misspelt.
    const bool was_read_whole = faults.empty();
    for (const Diagnostic& warning : suite->warnings) print_warning(warning);
    if (was_read_whole && suite->cases.empty()) {
        faults.add({suite->path, 1, 1}, "the suite has no cases; list them under 'cases'");
    }
    const Catalogue own = catalogue.with({{DefinitionFormat::suite, suite->path}, suite->variants});
    // An unused variant is checked too. That builds no generator, so it costs little.
    for (const Definition& definition : suite->variants)
        faults.attempt(definition.settings.key_where,
                       [&] { std::ignore = own.find(definition.name); });

    const bool all_named = std::none_of(suite->cases.begin(), suite->cases.end(),
                                        [](const Case& test) { return test.variant.empty(); });
    const std::string fallback = all_named ? variant : variant_or_default(variant, {suite->path});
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
        if (own_warnings == OwnWarnings::printed || planned.variant->origin().path != suite->path)
            print_warnings_about(*planned.variant);
        if (faults.attempt(known_place(test.fen_where, test),
                           [&] { check_fen_and_moves(planned); })) {
            cases.push_back(std::move(planned));
        }
    }
    return cases;
}

std::vector<PlannedCase> load_cases(const std::vector<std::string>& paths,
                                    const Catalogue& catalogue, const std::string& variant,
                                    bool chess960) {
    std::vector<PlannedCase> cases;
    std::vector<Diagnostic> all_faults;
    std::unordered_set<std::string> suite_names;
    std::vector<Diagnostic> notes;
    const std::vector<std::string> files = suite_files(paths, notes);
    for (const Diagnostic& note : notes) print_note(note);
    for (const std::string& path : files) {
        try {
            std::vector<PlannedCase> more =
                cases_of_file(path, catalogue, variant, chess960, suite_names);
            std::move(more.begin(), more.end(), std::back_inserter(cases));
        } catch (const InputError& error) {
            const auto first =
                all_faults.insert(all_faults.end(), error.faults().begin(), error.faults().end());
            std::stable_sort(first, all_faults.end(), [](const auto& a, const auto& b) {
                return std::tie(a.where.file, a.where.line, a.where.column) <
                       std::tie(b.where.file, b.where.line, b.where.column);
            });
        }
    }
    if (!all_faults.empty()) throw InputError(std::move(all_faults));
    return cases;
}

}  // namespace legwork::harness
