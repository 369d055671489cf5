#include <algorithm>
#include <limits>

#include "analysis/counting/conventions.hpp"
#include "analysis/counting/stopwatch.hpp"
#include "engine/core/text.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/engine_flags.hpp"
#include "harness/commands/output_files.hpp"
#include "harness/commands/repeat_command.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/runs/hunt_run.hpp"
#include "harness/system/console.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/escape.hpp"
#include "reports/text/numbers.hpp"
#include "reports/text/wording.hpp"

namespace legwork::harness {
namespace {

constexpr double default_hunt_seconds = 10;
constexpr int deepest_hunt = 8;

std::string one_line_fault(const reports::CaseResult& result) {
    const reports::Finding& finding = result.findings.front();
    return result.fen + (finding.path.empty() ? "" : " moves " + joined(finding.path, " ")) +
           " | " + finding.message;
}

std::string suite_of_faults(const reports::RunResult& run) {
    std::string cases;
    for (const reports::CaseResult& result : run.cases) {
        for (const reports::Finding& finding : result.findings) {
            if (finding.case_yaml.empty() || !reports::needs_attention(result)) continue;
            cases += "\n# " + reports::printable(finding.message) + '\n' + finding.case_yaml;
        }
    }
    return cases.empty() ? "" : "format: " + std::to_string(suite_format) + "\ncases:" + cases;
}

class HuntCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {
            "hunt",
            "Look for faults in an engine, without expected counts",
            "The engine gets the generated questions of the default run, with other seeds and for "
            "as long as you like. Each distinct fault is shrunk and written as a case.",
            {{"Hunt in one variant for a minute, and keep the faults as a suite",
              "legwork hunt --engine ./engine --variant NAME --seconds 60 --output faults.yaml"},
             {"Try every variant that the engine offers, on all cores",
              "legwork hunt --engine ./engine --positions 1000 --threads 0 --brief"},
             {"Try the variants of a file that the engine also reads",
              "legwork hunt --engine ./engine --load variants.ini"}}};
    }

    void declare(Options& options) override {
        constexpr int largest = std::numeric_limits<int>::max();
        engine_.declare(options, "The engine to examine.").required();
        declare_names(options, "--variant", variants_,
                      "The variants to hunt in (default: those of --load, or else all).");
        declare_load(options, definition_files_);
        options.text("--fen", "FEN", fen_, "Where the games begin (default: the variant's start).");
        options.flag("--chess960", chess960_, "Read and spell castling as in Chess960.");
        options.number("--seed", "N", seed_, 0, largest, "The seed of the positions (default: 1).");
        options.decimal("--seconds", "SECONDS", options_.hunt.seconds,
                        "The time for each variant (default: 10, unless --positions or "
                        "--time-limit is given).");
        options.decimal("--time-limit", "SECONDS", options_.seconds,
                        "The time for the whole hunt, which its variants share.");
        options.count("--positions", options_.hunt.positions, "The positions for each variant.");
        options.number("--depth", "N", options_.hunt.depth, 1, deepest_hunt,
                       "Plies counted from each position (default: mostly 1 or 2).");
        options.number("--max-faults", "N", most_faults_, 1, largest,
                       "Leave a variant after N distinct faults (default: 10).");
        declare_threads(options, options_.threads);
        declare_generator(options, options_.generator);
        declare_reachable_only(options, options_.hunt.is_reachable_only);
        options.flag("--fail-on-skip", options_.fail_on_skip,
                     "Fail for a variant in which any position cannot be checked on the engine.");
        declare_strict(options, options_.hunt.strict);
        options.flag("--brief", brief_, "Print one line for each fault.");
        files_.declare(options, {{"--output", "Write the faults, if there are any, as a suite."}});
    }

    ExitStatus run() override {
        const Stopwatch clock;
        complete_options();
        catch_stop_signals(options_.seconds);
        engine_.check();
        std::vector<HuntedVariant> games = variants_to_hunt();
        files_.check(definition_files_);
        const EngineSpec spec = engine_.specs(workload_in(games)).front();
        for (HuntedVariant& game : games) adopt_conventions(spec, game);
        if (options_.seconds) *options_.seconds -= clock.seconds();
        const reports::RunResult result = hunt_all(spec, games, options_);
        summarise(result);
        if (const std::string suite = suite_of_faults(result); !suite.empty()) {
            files_.write("--output", suite);
        }
        files_.write({&result, 1});

        const reports::Totals totals = reports::totals_of(result);
        if (!totals.all_well()) return ExitStatus::finding;
        if (totals.passed == 0) throw InputError("the engine plays none of the variants");
        return ExitStatus::ok;
    }

private:
    void complete_options() {
        HuntOptions& hunt = options_.hunt;
        if (hunt.seconds == 0.0 || hunt.positions == Count{0} || options_.seconds == 0.0) {
            throw InputError("--seconds, --positions and --time-limit must be above 0");
        }
        if (!hunt.seconds && !hunt.positions && !options_.seconds)
            hunt.seconds = default_hunt_seconds;
        hunt.seed = static_cast<std::uint64_t>(seed_);
        hunt.most_faults = static_cast<std::size_t>(most_faults_);
        hunt.builds_positions = fen_.empty();
        hunt.is_reachable_only = hunt.is_reachable_only && fen_.empty();
        options_.command_for = [this](const Case& test) {
            return repeat_command(test, repeat_flags(definition_files_, engine_.arguments()));
        };
        options_.on_variant = [this](const auto& results) { show(results); };
    }

    [[nodiscard]] std::vector<HuntedVariant> variants_to_hunt() const {
        Catalogue catalogue;
        std::vector<std::string> names;
        for (const std::string& path : definition_files_) {
            DefinitionFile file = read_definition_file(path);
            for (const Definition& definition : file.definitions) names.push_back(definition.name);
            catalogue = catalogue.with(std::move(file));
        }
        if (names.empty()) names = catalogue.names();
        if (!variants_.empty()) names = variants_;
        if (!fen_.empty() && names.size() != 1) throw InputError("--fen needs one --variant");

        std::vector<HuntedVariant> games;
        games.reserve(names.size());
        for (const std::string& name : names) games.push_back(variant_to_hunt(catalogue, name));
        return games;
    }

    [[nodiscard]] Workload workload_in(const std::vector<HuntedVariant>& games) const {
        Workload workload;
        if (variants_.empty() && definition_files_.empty()) return workload;
        for (const HuntedVariant& game : games) {
            if (game.variant) workload.variants.push_back(game.variant);
        }
        return workload;
    }

    [[nodiscard]] HuntedVariant variant_to_hunt(const Catalogue& catalogue,
                                                const std::string& name) const {
        try {
            const std::shared_ptr<const Variant> variant = catalogue.find(name);
            print_warnings_about(*variant);
            const FenOptions reading{.chess960 = chess960_};
            return {variant->name(), variant,
                    fen_.empty() ? start_position(variant->rules(), reading)
                                 : read_fen(variant->rules(), fen_, reading)};
        } catch (const InputError& error) {
            // One section that legwork cannot play must not spoil the hunt in a whole file.
            if (!variants_.empty() || !fen_.empty()) throw;
            return {.name = name, .refusal = to_string(error.faults().front())};
        }
    }

    void adopt_conventions(const EngineSpec& spec, HuntedVariant& game) const {
        if (!game.variant) return;
        std::shared_ptr<const Variant> variant = Conventions(spec.conventions).apply(game.variant);
        if (variant == game.variant) return;
        game.start =
            read_fen(variant->rules(), write_fen(game.start.value()), {.chess960 = chess960_});
        game.variant = std::move(variant);
    }

    void show(const std::vector<reports::CaseResult>& results) const {
        const reports::CaseResult& first = results.front();
        const std::vector<std::string> message = split(first.message, '\n');
        const bool has_begun = message.size() > 1;
        // Most engines play few of the built-in games, and the summary counts the rest.
        const bool is_unasked_skip =
            first.status == reports::Status::skip && variants_.empty() && definition_files_.empty();
        if ((first.unfinished || is_unasked_skip) && !has_begun) return;
        const std::string verdict =
            !first.findings.empty()
                ? reports::counted(std::ranges::count_if(results, reports::needs_attention),
                                   "fault")
            : first.unfinished                      ? "no fault so far"
            : first.status == reports::Status::pass ? "no fault"
                                                    : "not checked";
        print(reports::terminal_line(first.variant + ": " + verdict +
                                     (first.message.empty() ? "" : " (" + message.front() + ")")));
        for (const reports::CaseResult& result : results) {
            if (result.findings.empty()) continue;
            if (result.status == reports::Status::remark) {
                print(reports::terminal_line("  remark: " + result.fen + " | " +
                                             reports::remark_text(result)));
                continue;
            }
            print(brief_ ? reports::terminal_line("  " + one_line_fault(result))
                         : reports::terminal_finding(result.findings.front(),
                                                     reports::Colours{wants_colour(stdout)}));
        }
        if (has_begun) print(reports::terminal_line(first.variant + ": " + message.back()));
    }

    void summarise(const reports::RunResult& result) const {
        const reports::Totals totals = reports::totals_of(result);
        const auto faults = std::ranges::count_if(result.cases, [](const auto& one) {
            return !one.findings.empty() && reports::needs_attention(one);
        });
        std::string text = reports::counted(faults, "fault") + ", " +
                           reports::counted(totals.passed, "variant") + " without a fault";
        if (totals.remarks != 0) text += ", " + reports::counted(totals.remarks, "remark");
        if (totals.skipped != 0) text += ", " + reports::grouped(totals.skipped) + " not checked";
        if (!result.stopped_by.empty()) text += "; stopped by " + result.stopped_by;
        text += " (" + reports::engine_title(result) + ", seed " + std::to_string(seed_) + ")";
        print("\n");
        for (const std::string& sentence : reports::engine_sentences(result.engine))
            print(reports::terminal_line(sentence));
        print(reports::terminal_line(text));
    }

    EngineFlags engine_;
    std::vector<std::string> variants_;
    std::vector<std::string> definition_files_;
    std::string fen_;
    bool chess960_ = false;
    int seed_ = 1;
    int most_faults_ = static_cast<int>(HuntOptions{}.most_faults);
    HuntRunOptions options_;
    bool brief_ = false;
    ReportFiles files_;
};

}  // namespace

std::unique_ptr<Command> make_hunt_command() {
    return std::make_unique<HuntCommand>();
}

}  // namespace legwork::harness
