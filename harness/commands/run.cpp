#include "harness/commands/commands.hpp"
#include "harness/commands/report_files.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/engines/engine_flags.hpp"
#include "harness/io/console.hpp"
#include "harness/running/own_generator.hpp"
#include "harness/running/progress.hpp"
#include "harness/running/runner.hpp"
#include "harness/running/shard.hpp"
#include "harness/running/stop.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/record/totals.hpp"

namespace legwork::harness {
namespace {

class RunCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"run",
                "Check suites of positions against their expected counts",
                "It goes on after a failure. If it is stopped by Ctrl-C, SIGTERM or the time "
                "limit, it still writes the reports, with the unfinished cases marked.",
                {{"Run a folder of suites at quick depth", "legwork run suites --max-nodes 1e6"},
                 {"Run an EPD file on all cores, with a report for CI",
                  "legwork run perftsuite.epd --variant NAME --threads 0 --junit perft.xml"},
                 {"Test an engine, and find the move behind each wrong count",
                  "legwork run suites --engine ./engine --max-nodes 1e6"},
                 {"Run the second of four CI jobs",
                  "legwork run suites --shard 2/4 --time-limit 600 --json shard-2.json"}}};
    }

    void declare(Options& options) override {
        suites_.declare(options);
        declare_budget(options, options_.budget);
        declare_threads(options, options_.threads);
        declare_generator(options, generator_);
        declare_hash(options, hash_megabytes_);
        engine_.declare(options, "Test this engine, and not legwork's generator.");
        options.flag("--fail-on-skip", options_.fail_on_skip,
                     "Fail a case that the engine cannot play.");
        options.custom("--shard", "I/N", "Run part I of N, balanced by expected nodes.",
                       [this](const std::string& text) { shard_ = parse_shard(text); });
        options.decimal("--time-limit", "SECONDS", time_limit_, "Stop the run after this long.");
        options.flag("--verbose", verbose_, "Print every case, not only those that fail.");
        files_.declare(options);
    }

    ExitStatus run() override {
        catch_stop_signals(time_limit_);
        const std::vector<Trial> trials = suites_.load();
        files_.check(suites_.input_files(trials));
        const reports::RunResult result = shard_ ? run_shard(trials) : run_and_show(trials);
        return conclude_run({&result, 1}, files_);
    }

private:
    static reports::Colours colours() { return reports::Colours{wants_colour(stdout)}; }

    [[nodiscard]] SubjectFactory make_subject() const {
        SubjectFactory engine = engine_.subject();
        if (!engine) return own_generator(generator_, hash_megabytes_);
        if (hash_megabytes_ != 0 || generator_ != GeneratorKind::fast) {
            throw InputError(
                "--hash and --generator are for legwork's own counts, not for an --engine");
        }
        return engine;
    }

    [[nodiscard]] reports::RunResult run_and_show(const std::vector<Trial>& trials) const {
        const SubjectFactory subject = make_subject();
        Progress progress(trials);
        RunOptions options = options_;
        options.on_result = [&](const reports::CaseResult& result) {
            const bool shown = verbose_ || reports::needs_attention(result);
            progress.advance(shown ? reports::terminal_case(result, colours()) : "");
        };
        reports::RunResult result = run_trials(trials, subject, options);
        result.hash_megabytes = hash_megabytes_;
        return result;
    }

    [[nodiscard]] reports::RunResult run_shard(const std::vector<Trial>& all) const {
        const std::vector<std::size_t> places = cases_of_shard(all, options_.budget, *shard_);
        std::vector<Trial> trials;
        trials.reserve(places.size());
        for (const std::size_t place : places) trials.push_back(all[place]);
        reports::RunResult result = run_and_show(trials);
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
    bool verbose_ = false;
    ReportFiles files_;
};

}  // namespace

std::unique_ptr<Command> make_run_command() {
    return std::make_unique<RunCommand>();
}

}  // namespace legwork::harness
