#include <fmt/format.h>

#include <algorithm>

#include "analysis/counting/stopwatch.hpp"
#include "analysis/suite/planned_case.hpp"
#include "engine/core/text.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/engine_flags.hpp"
#include "harness/commands/output_files.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/engines/engine.hpp"
#include "harness/runs/progress.hpp"
#include "harness/runs/runner.hpp"
#include "harness/runs/timing/benchmark.hpp"
#include "harness/system/console.hpp"
#include "harness/system/limits.hpp"
#include "harness/system/stop.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"
#include "reports/text/wording.hpp"

namespace legwork::harness {
namespace {

class BenchCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"bench",
                "Measure throughput on the benchmark cases of suites",
                "Each case with a 'benchmark' key is counted once to warm up and then timed, "
                "without a hash. Another engine takes turns with legwork, so that both meet the "
                "same load.",
                {{"Measure legwork alone", "legwork bench suites"},
                 {"Measure it beside another engine, in two variants",
                  "legwork bench suites --engine ./engine --only NAME,NAME --repeats 9"}}};
    }

    void declare(Options& options) override {
        suites_.declare(options);
        declare_names(options, "--only", only_, "Time only the cases of these variants.");
        options.count("--min-nodes", min_nodes_,
                      "Time every case, with a 'benchmark' key or without, at its first depth "
                      "that counts N nodes or more.");
        options.number("--repeats", "N", repeats_, 1, max_repeats,
                       "How often each case is timed (default: 5).");
        declare_threads(options, threads_);
        declare_generator(options, generator_);
        peer_.declare(options, "Another engine to time in turns with legwork.");
        declare_strict(options, is_strict_);
        files_.declare(options);
    }

    ExitStatus run() override {
        catch_stop_signals();
        const std::vector<PlannedCase> all = suites_.load();
        files_.check(suites_.input_files(all));
        const std::vector<reports::RunResult> runs = measure(benchmarks_among(all));

        bool all_well = true;
        print(reports::plain_table(benchmark_table(runs)) + '\n');
        for (const reports::RunResult& one : runs) {
            for (const std::string& sentence : reports::scope_sentences(one)) {
                print(reports::terminal_line(reports::engine_title(one) + ": " + sentence));
            }
            all_well = all_well && reports::totals_of(one).all_well();
        }
        const reports::RunResult& ours = runs.front();
        print(reports::terminal_line(fmt::format(
            "Medians of {}; {}; {} build; load {:.1f}", reports::counted(repeats_, "repeat"),
            reports::run_conditions(ours), ours.build.type, ours.machine.load)));
        files_.write(std::vector(runs.rbegin(), runs.rend()));  // a report is about its last run
        if (!all_well) return ExitStatus::finding;
        for (const reports::RunResult& one : runs) {
            if (reports::totals_of(one).passed == 0)
                throw InputError("no case was timed on " + reports::engine_title(one));
        }
        return ExitStatus::ok;
    }

private:
    /// Returns 0 if the case is not timed.
    [[nodiscard]] int depth_of(const Case& test) const {
        if (!min_nodes_) return test.benchmark_depth;
        for (const Expectation& expected : expectations(test)) {
            if (expected.depth > 0 && expected.nodes >= *min_nodes_) return expected.depth;
        }
        return 0;
    }

    [[nodiscard]] std::vector<PlannedCase> benchmarks_among(std::vector<PlannedCase> cases) const {
        std::erase_if(cases,
                      [&](const PlannedCase& planned) { return depth_of(*planned.test) == 0; });
        if (cases.empty()) {
            throw InputError(min_nodes_ ? "no case has a count as large as --min-nodes"
                                        : "no case is a benchmark; give one 'benchmark: true', or "
                                          "use --min-nodes");
        }
        if (only_.empty()) return cases;
        std::vector<PlannedCase> chosen;
        for (const std::string& name : only_) {
            const std::size_t before = chosen.size();
            std::copy_if(cases.begin(), cases.end(), std::back_inserter(chosen),
                         [&](const PlannedCase& planned) {
                             return lower_case(planned.variant->name()) == lower_case(name);
                         });
            if (chosen.size() == before) throw InputError("no benchmark is of " + in_quotes(name));
        }
        return chosen;
    }

    [[nodiscard]] std::vector<reports::RunResult> measure(
        const std::vector<PlannedCase>& cases) const {
        const JudgeOptions judging{.strict = is_strict_, .counts_only = true, .stop = stop_token()};
        const std::vector<EngineSpec> peers = peer_.specs(workload_of(cases));
        std::deque<Judge> judges;
        // Both count under the peer's conventions, so that they do the same work.
        judges.emplace_back(generator_factory(generator_)(), judging,
                            peers.empty() ? std::vector<std::string>{} : peers.front().conventions);
        if (!peers.empty()) judges.emplace_back(std::make_unique<Engine>(peers.front()), judging);

        const Stopwatch clock;
        std::vector<reports::RunResult> runs;
        runs.reserve(judges.size());
        for (const Judge& judge : judges) runs.push_back(new_run_result(judge.counter()));
        runs.front().threads = threads_;
        Progress progress(cases);
        for (const PlannedCase& planned : cases) {
            const auto results =
                run_benchmark(planned, depth_of(*planned.test), judges, threads_, repeats_);
            planned.variant->release_generators();
            std::string trouble;
            for (std::size_t i = 0; i < runs.size(); ++i) {
                runs[i].cases.push_back(results[i]);
                runs[i].cases.back().index = runs[i].cases.size() - 1;
                if (!reports::needs_attention(results[i]) &&
                    results[i].status != reports::Status::remark)
                    continue;
                trouble +=
                    reports::terminal_case(results[i], reports::Colours{wants_colour(stdout)});
            }
            progress.advance(trouble);
        }
        for (reports::RunResult& one : runs) {
            one.seconds = clock.seconds();
            one.stopped_by = stop_cause();
        }
        return runs;
    }

    SuiteOptions suites_;
    std::vector<std::string> only_;
    std::optional<Count> min_nodes_;
    int repeats_ = 5;
    int threads_ = 1;
    bool is_strict_ = false;
    GeneratorKind generator_ = GeneratorKind::fast;
    EngineFlags peer_;
    ReportFiles files_;
};

}  // namespace

std::unique_ptr<Command> make_bench_command() {
    return std::make_unique<BenchCommand>();
}

}  // namespace legwork::harness
