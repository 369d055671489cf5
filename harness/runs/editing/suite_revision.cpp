#include "harness/runs/editing/suite_revision.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/suite/own_definitions.hpp"
#include "analysis/suite/planned_case.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "engine/core/text.hpp"
#include "harness/runs/editing/suite_document.hpp"
#include "harness/runs/plan.hpp"
#include "harness/runs/runner.hpp"
#include "harness/system/console.hpp"
#include "harness/system/file_lock.hpp"
#include "harness/system/limits.hpp"
#include "harness/system/stop.hpp"
#include "legwork/perft.hpp"
#include "reports/text/escape.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

/// Without `--depth`, what the slow reference generator confirms in about a second.
Budget budget_for_new_counts(const Budget& asked) {
    if (asked.max_depth) return asked;
    return {.max_nodes = asked.max_nodes.value_or(1'000'000), .max_depth = 8};
}

class SuiteReviser {
public:
    explicit SuiteReviser(const Revision& revision) : asked_(revision), document_(revision.path) {
        counter_.set_threads(revision.threads);
        define_variants();
        read_existing_cases();
    }

    bool revise(const EngineForCases& engine) {
        recount_existing_cases();
        if (asks_for_cases()) draft_cases();
        if (drafts_.empty()) {
            note(asked_.update ? "no count has changed" : "nothing to add; see --fen and --cover");
            return true;
        }
        if (!confirm_counts(drafts_, asked_.path, engine, asked_.threads)) {
            note("the counts are not confirmed, so the file is unchanged");
            return false;
        }
        save();
        return true;
    }

private:
    void note(const std::string& message) const { print_note({{asked_.path}, message}); }

    void define_variants() {
        std::vector<Definition> own = document_.suite().variants;
        if (!asked_.definition.children.empty()) {
            if (asked_.variant.empty()) throw InputError("name the new variant with --variant");
            if (std::ranges::count(own, asked_.variant, &Definition::name) > 0) {
                throw InputError({asked_.path}, "the suite defines " + in_quotes(asked_.variant) +
                                                    " already; edit it there, then use --update");
            }
            changes_.new_variants = {
                own.emplace_back(Definition{asked_.variant, asked_.definition})};
        }
        catalogue_ = catalogue_.with_files(asked_.definition_files)
                         .with({{DefinitionFormat::suite, asked_.path}, std::move(own)});
    }

    void read_existing_cases() {
        const std::vector<Case>& cases = document_.suite().cases;
        const bool all_named = std::ranges::count(cases, "", &Case::variant) == 0;
        const std::string fallback =
            all_named ? "" : variant_or_default(asked_.variant, {asked_.path});
        FaultList faults;
        for (const Case& test : cases) {
            faults.attempt(test.where, [&] {
                const auto variant =
                    catalogue_.find(test.variant.empty() ? fallback : test.variant);
                check_position(existing_.emplace_back(Draft{test, variant}).planned());
            });
        }
        faults.throw_if_any();
    }

    /// A line for each change; none if the case is to stay as it is.
    [[nodiscard]] std::vector<std::string> bring_up_to_date(Draft& draft) {
        if (expectations(draft.test).empty() && !draft.test.duplicates) {
            fill_counts(draft);
            return {"counted to depth " + std::to_string(draft.test.perft.size())};
        }
        if (!asked_.update || !is_stale(counter_, draft.planned(), asked_.budget)) return {};
        return recount(counter_, draft.test, draft.variant);
    }

    void fill_counts(Draft& draft) {
        draft.test.perft = counts_within(counter_, draft.planned(),
                                         budget_for_new_counts(asked_.budget), draft.least_depth);
    }

    void recount_existing_cases() {
        for (std::size_t index = 0; index < existing_.size(); ++index) {
            Draft& draft = existing_[index];
            const std::vector<std::string> lines = bring_up_to_date(draft);
            if (lines.empty()) continue;
            print(reports::printable(to_string(Diagnostic{draft.test.where, draft.test.name})) +
                  '\n');
            for (const std::string& line : lines) print("  " + reports::printable(line) + '\n');
            recounted_.push_back(index);
            drafts_.push_back(draft);
        }
    }

    [[nodiscard]] bool asks_for_cases() const {
        return asked_.positions.names_positions() || asked_.positions.cover ||
               asked_.positions.mutants || !changes_.new_variants.empty() ||
               (!asked_.update && (existing_.empty() || !asked_.variant.empty()));
    }

    [[nodiscard]] std::string variant_of_new_cases() const {
        if (!asked_.variant.empty()) return asked_.variant;
        std::set<std::string> names;
        for (const Draft& draft : existing_) names.insert(draft.variant->name());
        if (names.empty()) {
            for (const Definition& own : document_.suite().variants) names.insert(own.name);
        }
        if (names.size() > 1) {
            throw InputError({asked_.path},
                             "the suite has several variants; name one with --variant");
        }
        return variant_or_default(names.empty() ? "" : *names.begin(), {asked_.path});
    }

    void draft_cases() {
        const auto variant = catalogue_.find(variant_of_new_cases());
        if (document_.is_new())
            changes_.new_variants = own_definitions(catalogue_, {variant->name()});
        for (Draft& draft : draft_new_cases(asked_.positions, variant, existing_, asked_.path)) {
            fill_counts(draft);
            drafts_.push_back(std::move(draft));
        }
    }

    /// A warning about the suite itself comes again whenever it is run. Any other, such as one
    /// about a file of `--load` or about the engine, would be lost.
    [[nodiscard]] std::string warnings_for_source() const {
        std::string text;
        for (const Diagnostic& warning : printed_warnings()) {
            if (warning.where.file != asked_.path) text += "; " + stored_warning(warning);
        }
        return text;
    }

    void save() {
        const std::string warnings = warnings_for_source();
        for (std::size_t place = 0; place < drafts_.size(); ++place) {
            Case& test = drafts_[place].test;
            test.source += warnings;
            if (place < recounted_.size()) {
                changes_.recounted[recounted_[place]] = test;
            } else {
                changes_.new_cases.push_back(test);
                print(reports::printable_lines(case_yaml(test)));
            }
        }
        if (!asked_.dry_run) document_.save(changes_);
        note(reports::counted(changes_.new_cases.size(), "case") + " added, " +
             reports::grouped(recounted_.size()) + " given new counts" +
             (asked_.dry_run ? "; a dry run, so the file is unchanged" : ""));
    }

    const Revision& asked_;
    const SuiteDocument document_;
    GeneratorCounter counter_{GeneratorKind::fast, stop_token(),
                              std::make_shared<HashTables>(default_hash_megabytes)};
    Catalogue catalogue_;
    std::vector<Draft> existing_;
    std::vector<Draft> drafts_;           // the recounted cases, and then the new ones
    std::vector<std::size_t> recounted_;  // their indices in the suite
    SuiteChanges changes_;
};

}  // namespace

bool revise_suite(const Revision& revision, const EngineForCases& engine) {
    bool has_said = false;
    const FileLock lock(revision.path, [&] {
        if (stop_flag()) throw Interrupted();
        if (!std::exchange(has_said, true))
            print_note({{revision.path}, "waiting for another 'add'"});
    });
    return SuiteReviser(revision).revise(engine);
}

}  // namespace legwork::harness
