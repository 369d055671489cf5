#include "harness/runs/plan.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "analysis/suite/expectations.hpp"
#include "analysis/suite/importers/suite_file.hpp"
#include "engine/core/text.hpp"
#include "harness/system/console.hpp"
#include "legwork/fen.hpp"
#include "variants/built_in.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

Position position_of_case(const Case& test, const Variant& variant,
                          std::vector<std::string>* warnings) {
    const FenOptions options{test.chess960, warnings};
    if (test.fen.empty()) return start_position(variant.rules(), options);
    return (test.is_sfen ? read_sfen : read_fen)(variant.rules(), test.fen, options);
}

const SourceLocation& known_place(const SourceLocation& exact, const Case& test) {
    return exact.line != 0 ? exact : test.where;
}

void check_fen_and_moves(const Trial& trial) {
    const std::string& fen = trial.test->fen;
    if (std::any_of(fen.begin(), fen.end(), [](unsigned char c) { return c > '~'; })) {
        throw InputError(
            "the position has a character that is not ASCII, such as a typographic dash or a "
            "no-break space; retype it");
    }
    std::vector<std::string> warnings;
    std::ignore = position_of_case(*trial.test, *trial.variant, &warnings);
    for (const std::string& warning : warnings) {
        print_warning({known_place(trial.test->fen_where, *trial.test), warning});
    }
    if (!trial.test->after.empty()) std::ignore = trial.node();
}

/// An unused variant is checked too. That builds no generator, so it costs little.
void check_own_variants(const Suite& suite, const Catalogue& catalogue, FaultList& faults) {
    for (const Definition& definition : suite.variants) {
        faults.attempt(definition.settings.key_where,
                       [&] { std::ignore = catalogue.find(definition.name); });
    }
}

/// Finds the variants of cases. A fault is reported at the first case that has it.
class VariantFinder {
public:
    VariantFinder(Catalogue catalogue, std::string fallback)
        : catalogue_(std::move(catalogue)), fallback_(std::move(fallback)) {}

    std::shared_ptr<const Variant> variant_of(const Case& test, FaultList& faults) {
        const std::string& name = test.variant.empty() ? fallback_ : test.variant;
        const auto [entry, is_new] = found_.try_emplace(name);
        std::shared_ptr<const Variant>& variant = entry->second;
        if (is_new) {
            faults.attempt(known_place(test.variant_where, test),
                           [&] { variant = catalogue_.find(name); });
        }
        return variant;
    }

private:
    Catalogue catalogue_;
    std::string fallback_;
    std::unordered_map<std::string, std::shared_ptr<const Variant>> found_;
};

std::vector<Trial> trials_of_file(const std::string& path, const Catalogue& catalogue,
                                  const std::string& variant, bool chess960,
                                  std::unordered_set<std::string>& suite_names) {
    FaultList faults;
    Suite suite = parse_suite(read_text_file(path), path, faults);
    for (Case& test : suite.cases) test.chess960 = test.chess960 || chess960;
    // Reports group cases by the suite's name.
    if (!suite_names.insert(suite.name).second) suite.name = path;
    std::vector<Trial> trials = plan_trials(std::move(suite), catalogue, variant, faults);
    faults.throw_if_any();
    return trials;
}

}  // namespace

Position Trial::position() const {
    if (test->after.empty()) return position_of_case(*test, *variant, nullptr);
    return node().position(variant->generator(GeneratorKind::reference));
}

Node Trial::node() const {
    const bool is_verbatim = test->verbatim && test->fen != "startpos";
    Node node{.root = position_of_case(*test, *variant, nullptr),
              .verbatim_fen = is_verbatim ? test->fen : ""};
    if (test->after.empty()) return node;
    const Generator generator = variant->generator(GeneratorKind::reference);
    Position position = node.root;
    for (const std::string& text : test->after) {
        const std::optional<Move> move = generator.find_move(position, text);
        if (!move) {
            throw InputError(known_place(test->after_where, *test),
                             "move " + std::to_string(node.line.size() + 1) + ", " +
                                 in_quotes(text) + ", is not legal in " + write_fen(position));
        }
        node.line.push_back(*move);
        generator.play(position, *move);
    }
    return node;
}

void check_position(const Trial& trial) {
    print_warnings_about(*trial.variant);
    check_fen_and_moves(trial);
}

std::string variant_or_default(const std::string& variant, const SourceLocation& where) {
    if (!variant.empty()) return variant;
    print_note({where, "no variant is named, so " + default_variant() +
                           " is assumed; --variant names another"});
    return default_variant();
}

std::vector<Trial> plan_trials(Suite unshared, const Catalogue& catalogue,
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
    check_own_variants(*suite, own, faults);

    const bool all_named = std::none_of(suite->cases.begin(), suite->cases.end(),
                                        [](const Case& test) { return test.variant.empty(); });
    VariantFinder finder(own, all_named ? variant : variant_or_default(variant, {suite->path}));
    std::vector<Trial> trials;
    for (const Case& test : suite->cases) {
        faults.attempt(test.where, [&] {
            if (expectations(test).empty() && !test.duplicates && test.statistics.empty() &&
                was_read_whole) {
                throw InputError("the case expects nothing; give it 'perft', 'moves' or 'divide'");
            }
        });
        Trial trial{suite, &test, finder.variant_of(test, faults)};
        if (!trial.variant) continue;
        if (own_warnings == OwnWarnings::printed || trial.variant->origin().path != suite->path)
            print_warnings_about(*trial.variant);
        if (faults.attempt(known_place(test.fen_where, test),
                           [&] { check_fen_and_moves(trial); })) {
            trials.push_back(std::move(trial));
        }
    }
    return trials;
}

std::vector<Trial> load_trials(const std::vector<std::string>& paths, const Catalogue& catalogue,
                               const std::string& variant, bool chess960) {
    std::vector<Trial> trials;
    std::vector<Diagnostic> all_faults;
    std::unordered_set<std::string> suite_names;
    for (const std::string& path : suite_files(paths)) {
        try {
            std::vector<Trial> more =
                trials_of_file(path, catalogue, variant, chess960, suite_names);
            std::move(more.begin(), more.end(), std::back_inserter(trials));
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
    return trials;
}

}  // namespace legwork::harness
