#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/perft/perft.hpp"
#include "harness/authoring/new_cases.hpp"
#include "harness/authoring/own_definitions.hpp"
#include "harness/authoring/suite_document.hpp"
#include "harness/authoring/suite_writer.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/engines/engine_flags.hpp"
#include "harness/io/atomic_file.hpp"
#include "harness/io/console.hpp"
#include "harness/running/expectations.hpp"
#include "harness/running/stop.hpp"
#include "reports/text/escape.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

/// What the slow reference generator confirms in about a second.
constexpr Budget usual_budget{.max_nodes = 1'000'000, .max_depth = 8};

class AddCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"add",
                "Start a suite or add positions to one, with their counts",
                "Cases of the file that have no counts get them too. The reference generator, or "
                "the engine, must confirm every count. Comments and order are kept, and after any "
                "failure the file is as it was.",
                {{"Start a suite for a new variant, with positions that cover its rules",
                  "legwork add zebra.yaml --variant zebra --extends NAME --piece n=Z --cover"},
                 {"Add a position, confirmed by an engine",
                  "legwork add zebra.yaml --fen FEN --name pin --engine ./my-engine"},
                 {"See what a change of rules does to the counts",
                  "legwork add zebra.yaml --update --dry-run"}}};
    }

    void declare(Options& options) override {
        options.text("SUITE", "", path_, "The YAML file; it is made if there is none.").required();
        options.text("--variant", "NAME", variant_, "The variant (default: the suite's only one).");
        declare_load(options, definition_files_);
        declare_definition(options);
        options.texts("--fen", "FEN", request_.fens, "A position to add. May be repeated.");
        options.texts("--sfen", "SFEN", request_.sfens, "The same, as shogi programs write it.");
        options.text("--name", "TEXT", request_.name, "The name of the new case.");
        options.flag("--chess960", request_.chess960, "Read and spell castling as in Chess960.");
        options.flag("--cover", request_.cover,
                     "Choose positions that exercise each piece and rule, by seeded play.");
        options.number("--seed", "N", request_.seed, 0, std::numeric_limits<int>::max(),
                       "The seed of that play (default: 1).");
        options.number("--depth", "N", budget_.max_depth, 1, max_perft_depth,
                       "Count down to this depth.");
        options.count("--max-nodes", budget_.max_nodes,
                      "Stop before a count above N (default without --depth: 1e6).");
        options.flag("--update", update_,
                     "Replace the counts that have changed, and show them. --depth and "
                     "--max-nodes then limit the search for changes.");
        options.flag("--dry-run", dry_run_, "Show the changes, and leave the file alone.");
        declare_threads(options, threads_);
        engine_.declare(options, "Confirm the counts with this engine.");
    }

    ExitStatus run() override {
        catch_stop_signals();
        if (!dry_run_) check_writable(path_);
        try {
            return edit(SuiteDocument(path_));
        } catch (const Interrupted&) {
            print_note({{path_}, "stopped by " + stop_cause() + "; the file is unchanged"});
            return ExitStatus::finding;
        }
    }

private:
    void declare_definition(Options& options) {
        const auto declare_key = [&](const char* key, const char* value_name, const char* help) {
            options.custom(std::string("--") + key, value_name, help,
                           [this, key](const std::string& value) { definition_.set(key, value); });
        };
        declare_key("extends", "NAME", "Define --variant as a new variant, based on this one.");
        declare_key("board", "FILESxRANKS", "The new variant's board.");
        declare_key("start", "FEN", "The new variant's start position.");
        const auto set_piece = [this](const std::string& value) {
            const std::vector<std::string> parts = split(value, '=');
            if (parts.size() != 2) throw InputError("expected LETTER=BETZA, such as z=Z");
            definition_["pieces"][lower_case(parts[0])].set("betza", parts[1]);
        };
        options
            .custom("--piece", "LETTER=BETZA", "A piece of the new variant. May be repeated.",
                    set_piece)
            .repeatable();
    }

    [[nodiscard]] ExitStatus edit(const SuiteDocument& document) const {
        SuiteChanges changes{.new_variants = variants_from_flags(document.suite())};
        std::vector<Definition> own = document.suite().variants;
        std::ranges::copy(changes.new_variants, std::back_inserter(own));
        const Catalogue catalogue = Catalogue()
                                        .with_files(definition_files_)
                                        .with({{DefinitionFormat::suite, path_}, std::move(own)});
        const std::vector<Draft> existing = existing_cases(document.suite(), catalogue);

        std::vector<Draft> drafts;
        const std::vector<std::size_t> recounted = recount_existing(existing, drafts);
        const bool asks_for_cases = request_.names_positions() || request_.cover ||
                                    !changes.new_variants.empty() || existing.empty() ||
                                    (!variant_.empty() && !update_);
        if (asks_for_cases) {
            const auto variant = catalogue.find(variant_to_add_to(document.suite()));
            if (document.is_new())
                changes.new_variants = own_definitions(catalogue, {variant->name()});
            for (Draft& draft : draft_new_cases(request_, variant, existing, path_)) {
                fill_counts(draft, fill_budget(), threads_);
                drafts.push_back(std::move(draft));
            }
        }
        if (!drafts.empty() && !confirm_counts(drafts, path_, engine_.subject(), threads_)) {
            print_error({{path_}, "the counts are not confirmed, so the file is unchanged"});
            return ExitStatus::finding;
        }
        for (std::size_t place = 0; place < drafts.size(); ++place) {
            if (place < recounted.size()) {
                changes.recounted[recounted[place]] = drafts[place].test;
            } else {
                print(reports::printable_lines(
                    case_yaml(changes.new_cases.emplace_back(drafts[place].test))));
            }
        }
        if (!drafts.empty() && !dry_run_) document.save(changes);
        print_note({{path_}, outcome(changes)});
        return ExitStatus::ok;
    }

    [[nodiscard]] std::vector<Definition> variants_from_flags(const Suite& suite) const {
        if (definition_.children.empty()) return {};
        if (variant_.empty()) throw InputError("name the new variant with --variant");
        if (std::ranges::count(suite.variants, variant_, &Definition::name) > 0) {
            throw InputError({path_}, "the suite defines " + in_quotes(variant_) +
                                          " already; change it in the file, then use --update");
        }
        return {{variant_, definition_}};
    }

    [[nodiscard]] std::vector<Draft> existing_cases(const Suite& suite,
                                                    const Catalogue& catalogue) const {
        FaultList faults;
        std::vector<Draft> drafts;
        std::string fallback;
        for (const Case& test : suite.cases) {
            if (test.variant.empty() && fallback.empty())
                fallback = variant_or_default(variant_, {path_});
            faults.attempt(test.where, [&] {
                drafts.push_back(
                    {test, catalogue.find(test.variant.empty() ? fallback : test.variant)});
                check_position(drafts.back().trial());
            });
        }
        faults.throw_if_any();
        return drafts;
    }

    [[nodiscard]] std::string variant_to_add_to(const Suite& suite) const {
        if (!variant_.empty()) return variant_;
        std::set<std::string> names;
        for (const Case& test : suite.cases) names.insert(test.variant);
        if (names.empty()) {
            for (const Definition& definition : suite.variants) names.insert(definition.name);
        }
        if (names.size() > 1)
            throw InputError({path_}, "the suite has several variants; name one with --variant");
        return variant_or_default(names.empty() ? "" : *names.begin(), {path_});
    }

    /// Appends the cases that get new counts to `drafts`, shows them, and returns their indices.
    std::vector<std::size_t> recount_existing(const std::vector<Draft>& existing,
                                              std::vector<Draft>& drafts) const {
        std::vector<std::size_t> indices;
        for (std::size_t index = 0; index < existing.size(); ++index) {
            Draft draft = existing[index];
            std::vector<std::string> lines;
            if (expectations(draft.test).empty() && !draft.test.duplicates) {
                fill_counts(draft, fill_budget(), threads_);
                lines.push_back("counted to depth " + std::to_string(draft.test.perft.size()));
            } else if (update_ && is_stale(draft, budget_, threads_)) {
                lines = recount(draft, threads_);
            } else {
                continue;
            }
            print(reports::printable(to_string({draft.test.where, draft.test.name})) + "\n  " +
                  reports::printable_lines(joined(lines, "\n  ")) + '\n');
            indices.push_back(index);
            drafts.push_back(std::move(draft));
        }
        return indices;
    }

    [[nodiscard]] Budget fill_budget() const {
        if (budget_.max_depth) return budget_;
        return {budget_.max_nodes ? budget_.max_nodes : usual_budget.max_nodes,
                usual_budget.max_depth};
    }

    [[nodiscard]] std::string outcome(const SuiteChanges& changes) const {
        if (changes.new_cases.empty() && changes.recounted.empty()) {
            return update_ ? "no count has changed"
                           : "there is nothing to add; see --fen and --cover";
        }
        return reports::counted(changes.new_cases.size(), "case") + " added, " +
               reports::grouped(changes.recounted.size()) + " given new counts" +
               (dry_run_ ? "; a dry run, so the file is unchanged" : "");
    }

    std::string path_;
    std::string variant_;
    std::vector<std::string> definition_files_;
    Setting definition_;
    PositionRequest request_;
    Budget budget_;
    bool update_ = false;
    bool dry_run_ = false;
    int threads_ = 1;
    EngineFlags engine_;
};

}  // namespace

std::unique_ptr<Command> make_add_command() {
    return std::make_unique<AddCommand>();
}

}  // namespace legwork::harness
