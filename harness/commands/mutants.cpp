#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "analysis/mutants/mutant_score.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/text.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/runs/editing/confirm_counts.hpp"
#include "harness/runs/long_runs/journal_text.hpp"
#include "harness/runs/runner.hpp"
#include "harness/system/console.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

class MutantsCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"mutants",
                "Show which wrong rules would pass a suite",
                "A mutant is the variant with one mistake, such as castling through check. Each "
                "mutant that the suite misses is listed under a position that would catch it, and "
                "gives exit status 1. 'legwork add --mutants' adds those positions. A suite that "
                "fails is refused.",
                {{"Find the gaps in a suite", "legwork mutants perft.yaml"},
                 {"Score a folder of suites, on all cores",
                  "legwork mutants suites --brief --threads 0"}}};
    }

    void declare(Options& options) override {
        suites_.declare(options);
        options.texts("--only", "NAME,...", only_, "Score only these variants.");
        options.count("--max-nodes", budget_.max_nodes,
                      "Leave out the depths whose expected count is above N (default: 1e6).");
        options.number("--seed", "N", seed_, 0, std::numeric_limits<int>::max(),
                       "The seed of the search for positions (default: 1).");
        declare_threads(options, threads_);
        options.flag("--brief", is_brief_, "Print one line for each variant.");
        options.flag("--verbose", is_verbose_,
                     "Also list the mutants that no position exposes, which are not scored.");
    }

    ExitStatus run() override {
        catch_stop_signals();
        const std::vector<std::vector<PlannedCase>> variants = cases_by_variant();
        std::vector<MutantScore> scores(variants.size());
        std::vector<PlannedCase> all;
        for (const std::vector<PlannedCase>& cases : variants)
            all.insert(all.end(), cases.begin(), cases.end());
        require_passing(all, budget_, threads_);
        for_each_in_parallel(
            variants.size(), threads_,
            [&](std::size_t index, std::size_t /*worker*/) {
                scores[index] = score_of(variants[index]);
            },
            [&](std::size_t index) {
                show(variants[index].front().variant->name(), scores[index]);
            });
        std::size_t mutants = 0;
        std::size_t survivors = 0;
        for (const MutantScore& score : scores) {
            mutants += score.mutants;
            survivors += score.survivors;
        }
        if (mutants == 0) throw InputError("no position was found that exposes any mutant");
        if (variants.size() > 1) print("\nin all: " + tally_text(mutants, survivors) + '\n');
        return survivors == 0 ? ExitStatus::ok : ExitStatus::finding;
    }

private:
    [[nodiscard]] std::vector<std::vector<PlannedCase>> cases_by_variant() const {
        std::vector<std::string> wanted =
            words(joined(split(lower_case(joined(only_, ",")), ','), " "));
        std::vector<std::vector<PlannedCase>> variants;
        std::map<std::string, std::size_t> places;
        for (const PlannedCase& planned : suites_.load()) {
            const std::string name = lower_case(planned.variant->name());
            if (!wanted.empty() && std::ranges::count(wanted, name) == 0) continue;
            // Each suite compiles its own variants, but the same definition is the same variant.
            const std::size_t place =
                places
                    .try_emplace(name + '\n' + rules_fingerprint(*planned.variant->rules()),
                                 variants.size())
                    .first->second;
            variants.resize(places.size());
            variants[place].push_back(planned);
            variants[place].back().variant = variants[place].front().variant;
        }
        for (const std::string& name : wanted) {
            const auto place = places.lower_bound(name + '\n');
            if (place == places.end() || !place->first.starts_with(name + '\n'))
                throw InputError("no case is of the variant " + in_quotes(name));
        }
        return variants;
    }

    [[nodiscard]] MutantScore score_of(const std::vector<PlannedCase>& cases) const {
        const Variant& variant = *cases.front().variant;
        const bool chess960 =
            std::ranges::all_of(cases, [](const PlannedCase& one) { return one.test->chess960; });
        MutantScore score = score_against_mutants(
            variant.generator(), start_position(variant.rules(), {.chess960 = chess960}), cases,
            budget_, seed_, stop_token());
        variant.release_generators();
        return score;
    }

    static std::string tally_text(std::size_t mutants, std::size_t survivors) {
        const std::size_t caught = mutants - survivors;
        // Rounded down, so that 100% is all of them.
        return fmt::format("{} of {} caught ({}%)", reports::grouped(caught),
                           reports::counted(mutants, "mutant"),
                           mutants == 0 ? 0 : 100 * caught / mutants);
    }

    void show(const std::string& variant, const MutantScore& score) const {
        std::string text =
            reports::terminal_line(variant + ": " + tally_text(score.mutants, score.survivors));
        for (const SuiteHole& hole : is_brief_ ? std::vector<SuiteHole>{} : score.holes) {
            text +=
                reports::terminal_line(fmt::format("  depth {} of {} would catch a generator that",
                                                   hole.witness.depth, hole.witness.fen));
            for (const std::string& name : hole.mutants)
                text += reports::terminal_line("    " + name);
        }
        if (is_verbose_ && !score.unexposed.empty()) {
            text += "  no position was found that exposes a generator that\n";
            for (const std::string& name : score.unexposed)
                text += reports::terminal_line("    " + name);
        }
        print(text);
    }

    SuiteOptions suites_;
    std::vector<std::string> only_;
    Budget budget_{.max_nodes = default_scoring_nodes};
    int seed_ = default_cover_seed;
    int threads_ = 1;
    bool is_brief_ = false;
    bool is_verbose_ = false;
};

}  // namespace

std::unique_ptr<Command> make_mutants_command() {
    return std::make_unique<MutantsCommand>();
}

}  // namespace legwork::harness
