#include "harness/runs/plan.hpp"

#include <algorithm>
#include <iterator>
#include <mutex>
#include <set>
#include <tuple>
#include <unordered_set>

#include "analysis/pieces/lint.hpp"
#include "analysis/suite/planning.hpp"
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
    check_fen_and_moves(planned, print_warning);
}

std::string variant_or_default(const std::string& variant, const SourceLocation& where) {
    if (!variant.empty()) return variant;
    print_note({where, "no variant is named, so " + default_variant() +
                           " is assumed; --variant names another"});
    return default_variant();
}

std::vector<PlannedCase> plan_cases(Suite suite, const Catalogue& catalogue,
                                    const std::string& variant, FaultList& faults,
                                    OwnWarnings own_warnings) {
    for (const Diagnostic& warning : suite.warnings) print_warning(warning);
    const std::string path = suite.path;
    const bool all_named = std::ranges::count(suite.cases, "", &Case::variant) == 0;
    const auto print_about = [&](const Variant& used) {
        if (own_warnings == OwnWarnings::printed || used.origin().path != path)
            print_warnings_about(used);
    };
    return plan_suite(std::move(suite), catalogue,
                      all_named ? variant : variant_or_default(variant, {path}), faults,
                      {print_warning, print_about});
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
