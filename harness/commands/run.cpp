#include <algorithm>
#include <iterator>

#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/fresh_start.hpp"
#include "analysis/suite/suite_reader.hpp"
#include "engine/core/text.hpp"
#include "harness/commands/baseline_flags.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/engine_flags.hpp"
#include "harness/commands/output_files.hpp"
#include "harness/commands/repeat_command.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/engines/engine.hpp"
#include "harness/engines/process/command_words.hpp"
#include "harness/runs/built_in_run.hpp"
#include "harness/runs/progress.hpp"
#include "harness/runs/runner.hpp"
#include "harness/runs/signature.hpp"
#include "harness/system/console.hpp"
#include "harness/system/stop.hpp"
#include "legwork/perft.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"
#include "variants/yaml.hpp"

namespace legwork::harness {
namespace {

class RunCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"run",
                "Check suites of positions against their expected counts",
                "With an engine and no PATH, each variant that the engine plays gets its built-in "
                "cases, and questions that are generated from its definition. The run goes on "
                "after a failure. If Ctrl-C, SIGTERM or the time "
                "limit stops it, the reports are still written, with the unfinished cases marked.",
                {{"Test an engine, with nothing to set up", "legwork run --engine ./engine"},
                 {"Run a folder of suites, with counts up to a million nodes",
                  "legwork run suites --max-nodes 1e6"},
                 {"Run an EPD file on all cores, with a report for CI",
                  "legwork run perftsuite.epd --variant NAME --threads 0 --junit perft.xml"},
                 {"Test an engine, and find the move behind each wrong count",
                  "legwork run suites --engine ./engine --max-nodes 1e6"},
                 {"Record the faults that the engine has today, so that only new ones fail",
                  "legwork run --engine ./engine --baseline baseline.yaml --update-baseline"},
                 {"Run the second of four CI jobs",
                  "legwork run suites --shard 2/4 --time-limit 600 --json shard-2.json"}}};
    }

    void declare(Options& options) override {
        suites_.declare(options, "With --engine and no PATH, the default run is made.");
        options.flag("--chess960", chess960_,
                     "Read and spell castling as in Chess960, in every case. Without a PATH, run "
                     "only the Chess960 cases.");
        options.texts("--case", "NAME", case_names_,
                      "Run only the cases of this name. May be repeated.");
        options.text("--inline", "CASE", inline_case_,
                     "In place of a PATH, run this one case, which is written as in a suite.");
        effort_.declare(options);
        declare_reachable_only(options, is_reachable_only_);
        declare_budget(options, options_.budget);
        declare_threads(options, options_.threads);
        declare_generator(options, generator_);
        declare_hash(options, hash_megabytes_);
        engine_.declare(options, "Test this engine, and not legwork's generator.");
        options.flag("--fail-on-skip", options_.fail_on_skip,
                     "Fail a case that cannot be checked on the engine.");
        declare_strict(options, options_.strict);
        baseline_.declare(options);
        options.text("--signature", "N|commit", signature_,
                     "Also check that 'CMD bench' searches N nodes, or as many as the 'Bench:' "
                     "line of the latest commit message that has one.");
        options.custom("--shard", "I/N", "Run part I of N, balanced by expected nodes.",
                       [this](const std::string& text) { shard_ = parse_shard(text); });
        options.decimal("--time-limit", "SECONDS", time_limit_, "Stop the run after this long.");
        options.flag("--git-bisect", is_bisecting_,
                     "Exit as 'git bisect run' expects: with 125 if the engine does not start or "
                     "runs no case, and with 128 for any other bad input.");
        options.flag("--verbose", verbose_, "Print every case, with all its findings.");
        files_.declare(options);
    }

    ExitStatus run() override {
        if (!is_bisecting_) return plan_and_run();
        try {
            const ExitStatus status = plan_and_run();
            if (!stop_flag() || has_failure_) return status;
            return is_out_of_time() ? ExitStatus::untestable : ExitStatus::stop_bisecting;
        } catch (const InputError& error) {
            for (const Diagnostic& fault : error.faults()) print_error(fault);
            return is_engine_at_fault_ ? ExitStatus::untestable : ExitStatus::stop_bisecting;
        }
    }

private:
    ExitStatus plan_and_run() {
        catch_stop_signals(time_limit_);
        blaming_the_engine([&] { engine_.check(); });
        if (engine_.count() != 0 && (hash_megabytes_ != 0 || generator_ != GeneratorKind::fast)) {
            throw InputError(
                "--hash and --generator are for legwork's own counts, not for an --engine");
        }
        if (!inline_case_.empty() && !suites_.paths.empty())
            throw InputError("give either a PATH or --inline, not both");
        const bool is_default_run = suites_.paths.empty() && inline_case_.empty();
        std::ignore = effort_.effort(is_default_run);
        baseline_.check(is_partial());
        options_.asks_on = !baseline_.path().empty();
        if (!signature_.empty() && (engine_.count() == 0 || shard_))
            throw InputError("--signature needs an --engine, and a run without --shard");
        const auto signature =
            signature_.empty() ? std::nullopt : std::optional(stated_signature(signature_));
        const std::vector<PlannedCase> cases =
            is_default_run ? plan_built_in_cases() : plan_suites();
        if (cases.empty()) {
            print_note({{}, "stopped by " + stop_cause() + " before any case was chosen"});
            return ExitStatus::finding;
        }
        reports::RunResult result = shard_ ? run_shard(cases) : run_and_show(cases);
        if (options_.asks_on) apply_baseline(cases, result);
        if (signature) check_signature(*signature, result);
        const reports::Totals totals = reports::totals_of(result);
        has_failure_ = totals.failed + totals.errors + totals.lost > totals.unfinished;
        is_engine_at_fault_ = !totals.has_good_case();
        return conclude_run({&result, 1}, files_, reports::Detail{verbose_});
    }

    [[nodiscard]] bool is_partial() const {
        return shard_ || !case_names_.empty() || !inline_case_.empty();
    }

    /// Only now is it known which cases fail, so they are shown here and not as they come.
    void apply_baseline(const std::vector<PlannedCase>& planned, reports::RunResult& result) const {
        std::optional<CheckedParts> checked;
        if (case_names_.empty() && inline_case_.empty())
            checked = shard_ ? checked_parts(planned) : checked_parts(result);
        baseline_.apply(result, checked, deciding_options());
        reports::CaseNews news(reports::Detail{verbose_});
        for (const reports::CaseResult& one : result.cases) {
            if (const auto shown = news.of(one)) print(reports::terminal_case(*shown, colours()));
        }
    }

    void check_signature(const StatedSignature& stated, reports::RunResult& result) const {
        reports::CaseResult& check =
            result.cases.emplace_back(signature_case(engine_.given_spec(), stated));
        check.index = result.cases.size() - 1;
        result.stopped_by = stop_cause();
        print(check.status == reports::Status::pass
                  ? reports::terminal_line("The search signature is " +
                                           legwork::to_string(stated.nodes) + ", as in " +
                                           stated.source + '.')
                  : reports::terminal_case(check, colours()));
    }

    [[nodiscard]] std::vector<std::string> other_inputs() const {
        std::vector<std::string> inputs = engine_.files();
        if (!baseline_.path().empty()) inputs.push_back(baseline_.path());
        return inputs;
    }

    /// Returns the options that decide what is asked, and what is a fault.
    [[nodiscard]] std::vector<std::string> deciding_options() const {
        std::vector<std::string> flags = effort_.arguments();
        if (chess960_) flags.emplace_back("--chess960");
        if (options_.strict) flags.emplace_back("--strict");
        if (options_.fail_on_skip) flags.emplace_back("--fail-on-skip");
        if (const auto& nodes = options_.budget.max_nodes)
            flags.insert(flags.end(), {"--max-nodes", legwork::to_string(*nodes)});
        if (const auto& depth = options_.budget.max_depth)
            flags.insert(flags.end(), {"--max-depth", std::to_string(*depth)});
        return flags;
    }

    /// An InputError from this step makes the commit untestable.
    void blaming_the_engine(const std::function<void()>& step) {
        is_engine_at_fault_ = true;
        step();
        is_engine_at_fault_ = false;
    }

    void keep_chosen(std::vector<PlannedCase>& cases) const {
        for (const std::string& name : case_names_) {
            const auto has_it = [&](const PlannedCase& planned) {
                return planned.test->name == name;
            };
            if (std::ranges::none_of(cases, has_it))
                throw InputError("no case is named " + in_quotes(name));
        }
        std::erase_if(cases, [&](const PlannedCase& planned) {
            return (is_reachable_only_ && is_unreachable(planned)) ||
                   (!case_names_.empty() &&
                    std::ranges::count(case_names_, planned.test->name) == 0);
        });
        if (cases.empty()) throw InputError("--reachable-only leaves no case");
    }

    /// Returns the command line that runs that one case again, or all if its fault needs others.
    [[nodiscard]] std::string command_for(const reports::CaseResult& result) const {
        std::vector<std::string> command{"legwork", "run"};
        const auto add = [&](const char* flag, const std::string& value) {
            if (!value.empty()) command.insert(command.end(), {flag, value});
        };
        const bool is_alone = !is_from_learning(result) && !needs_earlier_cases(result);
        for (const std::string& path : is_alone ? std::vector{result.file} : suites_.paths) {
            if (!path.empty()) command.push_back((path.starts_with('-') ? "./" : "") + path);
        }
        for (const std::string& name : is_alone ? std::vector{result.name} : case_names_)
            add("--case", name);
        for (const std::string& file : suites_.definition_files) add("--load", file);
        // The share of a series depends on the other variants of the run.
        const bool is_stored = is_alone && suites_.paths.empty() && result.questions == 0;
        add("--variant", is_stored ? result.variant : suites_.variant);
        std::ranges::move(deciding_options(), std::back_inserter(command));
        if (is_reachable_only_ && !is_alone) command.emplace_back("--reachable-only");
        if (generator_ != GeneratorKind::fast) add("--generator", to_string(generator_));
        if (hash_megabytes_ != 0) add("--hash", std::to_string(hash_megabytes_));
        for (std::string& word : engine_.arguments()) command.push_back(std::move(word));
        return shell_command(command);
    }

    static reports::Colours colours() { return reports::Colours{wants_colour(stdout)}; }

    [[nodiscard]] std::vector<PlannedCase> plan_inline_case() const {
        FaultList faults;
        Setting tree = Setting::map();
        tree.set("cases", Setting::list({parse_yaml(inline_case_, "--inline")}));
        Suite suite = suite_from_tree(std::move(tree), "--inline", faults);
        for (Case& test : suite.cases) test.chess960 = test.chess960 || chess960_;
        std::vector<PlannedCase> cases =
            plan_cases(std::move(suite), Catalogue().with_files(suites_.definition_files),
                       suites_.variant, faults);
        faults.throw_if_any();
        return cases;
    }

    std::vector<PlannedCase> plan_suites() {
        std::vector<PlannedCase> cases =
            inline_case_.empty() ? suites_.load(chess960_) : plan_inline_case();
        keep_chosen(cases);
        std::vector<std::string> inputs = suites_.input_files(cases);
        std::ranges::move(other_inputs(), std::back_inserter(inputs));
        files_.check(inputs);
        if (engine_.count() == 0) {
            make_counter_ = generator_factory(generator_, hash_megabytes_);
            return cases;
        }
        EngineSpec spec;
        blaming_the_engine([&] { spec = engine_.specs(workload_of(cases)).front(); });
        make_counter_ = engine_factory(spec);
        add_learning_failures(spec, cases);
        return cases;
    }

    /// Returns no case if the run is stopped first.
    std::vector<PlannedCase> plan_built_in_cases() {
        if (engine_.count() == 0) {
            throw InputError(
                "PATH is required, or else an --engine to run the built-in cases on; see 'legwork "
                "run --help'");
        }
        RunChoice choice = suites_.choice(options_.budget, effort_.effort());
        choice.chess960 = chess960_;
        choice.is_by_name = !case_names_.empty();
        std::vector<std::string> inputs = suites_.definition_files;
        std::ranges::move(other_inputs(), std::back_inserter(inputs));
        files_.check(inputs);
        const Workload workload{choice.variants};
        EngineSpec spec;
        blaming_the_engine([&] { spec = engine_.specs(workload).front(); });
        try {
            if (stop_flag()) throw Interrupted();
            std::vector<PlannedCase> cases = built_in_run(spec, choice);
            make_counter_ = engine_factory(spec);
            std::erase_if(cases, [&](const PlannedCase& planned) {
                return chess960_ && !planned.position().chess960();
            });
            if (cases.empty()) {
                is_engine_at_fault_ = true;
                const std::vector<std::string>& left_out = spec.observed.not_checked;
                throw InputError(
                    (chess960_ || !choice.variants.empty()
                         ? "the engine plays no variant that the flags allow"
                         : "the engine plays no built-in variant") +
                    (left_out.empty() ? "" : " (not checked: " + left_out.front() + ")") +
                    "; 'legwork probe' shows what it plays");
            }
            keep_chosen(cases);
            announce(cases);
            add_learning_failures(spec, cases);
            for (PlannedCase& planned : cases)
                planned.part = planned.part.value_or(reports::Part::rules);
            return cases;
        } catch (const Interrupted&) {
            return {};
        }
    }

    /// A crash while the dialect was learnt is a fault, whichever cases were asked for.
    void add_learning_failures(const EngineSpec& spec, std::vector<PlannedCase>& cases) const {
        if (case_names_.empty())
            std::ranges::move(cases_of_learning_failures(spec), std::back_inserter(cases));
    }

    void announce(const std::vector<PlannedCase>& cases) const {
        const std::size_t stored = std::ranges::count(cases, nullptr, &PlannedCase::series);
        print_note(
            {{},
             "running " + reports::counted(stored, "built-in case") + " and " +
                 reports::grouped(cases.size() - stored) + " series of generated questions" +
                 (effort_.effort() != Effort::usual ? ""
                                                    : "; --quick asks less, and --deep more")});
    }

    [[nodiscard]] reports::RunResult run_and_show(const std::vector<PlannedCase>& cases) const {
        reports::CaseNews news(reports::Detail{verbose_});
        Progress progress(cases);
        RunOptions options = options_;
        options.on_result = [&](reports::CaseResult& result) {
            const bool differs =
                reports::needs_attention(result) || result.status == reports::Status::remark;
            if (differs && !result.unfinished && inline_case_.empty())
                result.command = command_for(result);
            if (differs && engine_.count() != 0) {
                std::vector<std::string> flags =
                    repeat_flags(suites_.files_for(cases[result.index]), engine_.arguments());
                if (options_.strict) flags.emplace_back("--strict");
                add_repeat_commands(result.findings, flags);
            }
            const std::optional<reports::CaseResult> shown =
                options_.asks_on ? std::nullopt : news.of(result);
            progress.advance(shown ? reports::terminal_case(*shown, colours()) : "");
        };
        reports::RunResult result = run_cases(cases, make_counter_, options);
        result.hash_megabytes = hash_megabytes_;
        return result;
    }

    [[nodiscard]] reports::RunResult run_shard(const std::vector<PlannedCase>& all) const {
        const std::vector<std::size_t> places = cases_of_shard(all, options_.budget, *shard_);
        std::vector<PlannedCase> cases;
        cases.reserve(places.size());
        for (const std::size_t place : places) cases.push_back(all[place]);
        reports::RunResult result = run_and_show(cases);
        for (reports::CaseResult& one : result.cases) one.index = places[one.index];
        result.shard = {shard_->index, shard_->count, all.size()};
        return result;
    }

    SuiteOptions suites_;
    RunOptions options_;
    EngineFlags engine_;
    GeneratorKind generator_ = GeneratorKind::fast;
    int hash_megabytes_ = 0;
    std::optional<reports::Shard> shard_;
    std::optional<double> time_limit_;
    bool chess960_ = false;
    std::vector<std::string> case_names_;
    std::string inline_case_;
    bool is_reachable_only_ = false;
    EffortFlags effort_;
    BaselineFlags baseline_;
    std::string signature_;
    bool verbose_ = false;
    bool is_bisecting_ = false;
    bool is_engine_at_fault_ = false;
    bool has_failure_ = false;
    ReportFiles files_;
    CounterFactory make_counter_;
};

}  // namespace

std::unique_ptr<Command> make_run_command() {
    return std::make_unique<RunCommand>();
}

}  // namespace legwork::harness
