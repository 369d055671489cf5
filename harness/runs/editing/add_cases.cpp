#include "harness/runs/editing/add_cases.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "analysis/counting/case_counts.hpp"
#include "analysis/mutants/mutant_score.hpp"
#include "analysis/suite/suite_writer.hpp"
#include "engine/core/text.hpp"
#include "harness/runs/plan.hpp"
#include "harness/system/console.hpp"
#include "harness/system/files.hpp"
#include "harness/system/limits.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"
#include "reports/text/escape.hpp"
#include "reports/text/numbers.hpp"
#include "variants/text_file.hpp"

namespace legwork::harness {
namespace {

std::string bytes_if_present(const std::string& path) {
    std::error_code left_to_the_writer;
    return std::filesystem::exists(file_path(path), left_to_the_writer) ? read_bytes(path) : "";
}

class CaseAdder {
public:
    explicit CaseAdder(const AddRequest& request)
        : asked_(request), editor_(bytes_if_present(request.path), request.path) {
        counter_.set_threads(request.threads);
        define_variants();
        read_existing_cases();
    }

    bool run(const EngineForCases& engine) {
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
        std::vector<Definition> own = editor_.suite().variants;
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
        const std::vector<Case>& cases = editor_.suite().cases;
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

    /// Returns a line of text for each change, and none if the case stays as it is.
    [[nodiscard]] std::vector<std::string> bring_up_to_date(Draft& draft) {
        if (expectations(draft.test).empty() && !draft.test.duplicates) {
            fill_counts(draft);
            return {"counted to depth " + std::to_string(draft.test.perft.size())};
        }
        if (!asked_.update || !is_stale(counter_, draft.planned(), asked_.budget)) return {};
        return recount(counter_, draft.test, draft.variant);
    }

    void fill_counts(Draft& draft) {
        // Without `--depth`, the limit is what the slow reference generator confirms in about a
        // second.
        const Budget usual{.max_nodes = asked_.budget.max_nodes.value_or(1'000'000),
                           .max_depth = 8};
        draft.test.perft =
            counts_within(counter_, draft.planned(),
                          asked_.budget.max_depth ? asked_.budget : usual, draft.least_depth);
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
        return !asked_.fens.empty() || !asked_.sfens.empty() || asked_.cover || asked_.mutants ||
               !changes_.new_variants.empty() ||
               (!asked_.update && (existing_.empty() || !asked_.variant.empty()));
    }

    [[nodiscard]] std::string variant_of_new_cases() const {
        if (!asked_.variant.empty()) return asked_.variant;
        std::set<std::string> names;
        for (const Draft& draft : existing_) names.insert(draft.variant->name());
        if (names.empty()) {
            for (const Definition& own : editor_.suite().variants) names.insert(own.name);
        }
        if (names.size() > 1) {
            throw InputError({asked_.path},
                             "the suite has several variants; name one with --variant");
        }
        return variant_or_default(names.empty() ? "" : *names.begin(), {asked_.path});
    }

    void draft_cases() {
        const auto variant = catalogue_.find(variant_of_new_cases());
        if (existing_.empty() && editor_.suite().variants.empty())
            changes_.new_variants = own_definitions(catalogue_, {variant->name()});
        CaseDrafter drafter(*variant, existing_);
        const std::vector<PlannedCase> counted = drafter.cases;
        const auto add = [&](const std::string& name, const std::string& fen, bool is_sfen = false,
                             int least_depth = 0) {
            const Draft draft{Case{.name = name,
                                   .variant = variant->name(),
                                   .fen = joined(words(fen), " "),
                                   .is_sfen = is_sfen,
                                   .chess960 = asked_.chess960,
                                   .where = {asked_.path}},
                              variant, least_depth};
            check_position(draft.planned());
            return drafter.add(draft);
        };
        const auto name_or = [&](const char* usual) {
            return asked_.name.empty() ? drafter.with_variant(" ", usual) : asked_.name;
        };
        if (asked_.fens.empty() && asked_.sfens.empty()) add(name_or("start"), "");
        for (const auto* const positions : {&asked_.fens, &asked_.sfens}) {
            for (const std::string& fen : *positions) {
                if (trimmed(fen).empty()) throw InputError("the position is empty");
                if (!add(name_or("position"), fen, positions == &asked_.sfens))
                    note("the suite has " + in_quotes(fen) + " already");
            }
        }
        const Rules& rules = *variant->rules();
        const auto start = [&] {
            return start_position(variant->rules(), {.chess960 = asked_.chess960});
        };
        if (asked_.cover) {
            Coverage coverage =
                basic_coverage(variant->generator(), start(), drafter.cases, asked_.seed);
            for (const auto& [fen, situations] : coverage.choose_samples())
                add(drafter.with_variant(": ", situation_name(situations.front(), rules)), fen);
            if (coverage.missing() != 0)
                note("the random games had no " + joined(coverage.missing_names(rules), ", no ") +
                     "; give such a position with --fen");
        }
        if (asked_.mutants) {
            const Budget budget{default_scoring_nodes};
            require_passing(counted, budget, 1);
            const MutantScore score = score_against_mutants(variant->generator(), start(), counted,
                                                            budget, asked_.seed, stop_token());
            for (const SuiteHole& hole : score.holes)
                add(drafter.with_variant(": ", hole.case_name), hole.witness.fen, false,
                    hole.witness.depth);
        }
        for (Draft& draft : drafter.drafts) {
            fill_counts(draft);
            drafts_.push_back(std::move(draft));
        }
    }

    /// Returns the warnings that would otherwise be lost, such as those about a file of `--load` or
    /// about the engine. A warning about the suite itself is printed again whenever the suite is
    /// run.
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
        if (!asked_.dry_run) save_suite(editor_, changes_);
        note(reports::counted(changes_.new_cases.size(), "case") + " added, " +
             reports::grouped(recounted_.size()) + " given new counts" +
             (asked_.dry_run ? "; a dry run, so the file is unchanged" : ""));
    }

    const AddRequest& asked_;
    const SuiteEditor editor_;
    GeneratorCounter counter_{GeneratorKind::fast, stop_token(),
                              std::make_shared<HashTables>(default_hash_megabytes)};
    Catalogue catalogue_;
    std::vector<Draft> existing_;
    std::vector<Draft> drafts_;           // the recounted cases, and then the new ones
    std::vector<std::size_t> recounted_;  // their indices in the suite
    SuiteChanges changes_;
};

}  // namespace

bool add_cases(const AddRequest& request, const EngineForCases& engine) {
    bool has_said = false;
    const FileLock lock(request.path, [&] {
        if (stop_flag()) throw Interrupted();
        if (!std::exchange(has_said, true))
            print_note({{request.path}, "waiting for another 'add'"});
    });
    return CaseAdder(request).run(engine);
}

void save_suite(const SuiteEditor& editor, const SuiteChanges& changes) {
    const std::string& path = editor.suite().path;
    const std::string bytes = editor.edited(changes);
    if (bytes_if_present(path) != editor.bytes())
        throw InputError({path}, "the file has changed meanwhile; run the command again");
    if (editor.bytes().find('\0') != std::string::npos)
        print_note({{path}, "the file was UTF-16, and is saved as UTF-8"});
    write_atomically(path, bytes);
}

}  // namespace legwork::harness
