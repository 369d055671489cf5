#include "legwork/perft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "analysis/counting/conventions.hpp"
#include "analysis/counting/generator_counter.hpp"
#include "analysis/counting/stopwatch.hpp"
#include "analysis/diagnosis/causes.hpp"
#include "analysis/diagnosis/drill_down.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/naming/bug_namer.hpp"
#include "analysis/searching/search_judge.hpp"
#include "engine/perft/statistics.hpp"
#include "harness/commands/commands.hpp"
#include "harness/commands/engine_flags.hpp"
#include "harness/commands/shared_options.hpp"
#include "harness/engines/engine.hpp"
#include "harness/engines/files/known.hpp"
#include "harness/runs/long_runs/cluster.hpp"
#include "harness/runs/long_runs/forecast.hpp"
#include "harness/runs/long_runs/long_run.hpp"
#include "harness/runs/runner.hpp"
#include "harness/system/console.hpp"
#include "harness/system/limits.hpp"
#include "harness/system/stop.hpp"
#include "legwork/duplicates.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

/// The search for duplicates has no journal, so in a long run it must stay short.
constexpr int plies_searched_for_duplicates = 5;

/// Returns such words as "bit-slicing", or "move lists because of the rule 'walls'".
std::string method_text(const CountingChoice& choice) {
    return to_string(choice.method) + (choice.reason.empty() ? "" : " because of " + choice.reason);
}

class PerftCommand : public Command {
public:
    [[nodiscard]] CommandHelp help() const override {
        return {"perft",
                "Count the move sequences from one position, move by move",
                "Moves that a piece makes by several paths (duplicates) are shown on standard "
                "error. With '--duplicates flag' they also give exit status 1.",
                {{"Count five plies from the start", "legwork perft --variant NAME --depth 5"},
                 {"Set an engine's counts beside legwork's, after two moves",
                  "legwork perft --variant NAME --moves 'e2e4 e7e5' --depth 3 --engine ./engine"},
                 {"Count deep, on all cores and with a hash table",
                  "legwork perft --variant NAME --fen FEN --depth 8 --threads 0 --hash 1024"},
                 {"Estimate a count that is out of reach",
                  "legwork perft --variant NAME --depth 13 --estimate"},
                 {"Count for days, on several machines",
                  "mpirun legwork perft --variant NAME --depth 11 --journal count.journal"},
                 {"Count a game of Fairy-Max's as its search does",
                  "legwork perft --load fmax.ini --variant NAME --depth 4 --duplicates count"}}};
    }

    void declare(Options& options) override {
        options.number("--depth", "N", depth_, 0, max_perft_depth, "The number of plies.")
            .required();
        position_.declare(options);
        options.texts("--moves", "MOVES", position_.moves,
                      "Play these first, such as 'e2e4 e7e5'. May be repeated.");
        options.flag("--stats", wants_statistics_,
                     "Count captures, checks, mates and so on at each depth, and not by move.");
        options.flag("--estimate", wants_estimate_,
                     "Estimate the count from random lines, with a 95% confidence interval.");
        options.number("--seed", "N", seed_, 0, std::numeric_limits<int>::max(),
                       "The seed of --estimate (default: 1).");
        engine_.declare(options,
                        "Show this engine's counts beside legwork's; exit with 1 if they differ.");
        declare_strict(options, is_strict_);
        declare_threads(options, threads_);
        declare_hash(options, hash_megabytes_);
        declare_generator(options, generator_);
        options.text(
            "--journal", "FILE", journal_,
            "Record finished subtrees in this file, so that the same command resumes the count and "
            "MPI processes share it. Duplicates are then sought in the first 5 plies.");
    }

    ExitStatus run() override {
        engine_.check();
        if (std::ranges::count(std::array{wants_statistics_, wants_estimate_, engine_.count() != 0,
                                          !journal_.empty()},
                               true) > 1)
            throw InputError("give only one of --stats, --estimate, --engine and --journal");
        if (seed_ && !wants_estimate_) throw InputError("--seed needs --estimate");
        if (depth_ == 0 && (wants_statistics_ || engine_.count() != 0))
            throw InputError("--stats and --engine need a --depth of 1 or more");
        const PlannedCase planned = position_.load();
        const Generator generator = planned.variant->generator(generator_);
        const Position position = planned.position();
        if (wants_estimate_) return show_estimate(generator, position);
        const PerftOptions options{
            threads_, hash_megabytes_ == 0 ? nullptr : make_count_table(hash_megabytes_),
            &stop_flag()};
        if (depth_ == 0) {
            print("\n");
            print_total(1);
            return ExitStatus::ok;
        }
        if (wants_statistics_) return show_statistics(generator, position, options);
        if (engine_.count() != 0) return count_beside_engine(planned);
        return journal_.empty() ? count_at_once(generator, position, options)
                                : count_with_journal(generator, position, options);
    }

private:
    [[nodiscard]] ExitStatus count_at_once(const Generator& generator, const Position& position,
                                           const PerftOptions& options) const {
        if (is_one_of_several_ranks()) {
            print_warning(
                {{}, "each MPI process counts everything; with --journal they share the work"});
        }
        const Stopwatch clock;
        const std::vector<MoveCount> moves = divide_with_forecast(generator, position, options);
        const double seconds = clock.seconds();
        const Count total = print_moves(moves);
        print_aside(
            fmt::format("{}, {} nodes/s, {} generator, {}, {}\n", reports::duration_text(seconds),
                        reports::rate_text(reports::nodes_per_second(total, seconds)),
                        to_string(generator.kind()), method_text(generator.counting()),
                        options.hash ? fmt::format("{} MB hash", hash_megabytes_) : "no hash"));
        print_total(total);
        return show_duplicates(find_duplicates(generator, position, depth_, options), position);
    }

    [[nodiscard]] std::vector<MoveCount> divide_with_forecast(const Generator& generator,
                                                              const Position& position,
                                                              PerftOptions options) const {
        Forecast forecast(generator, position, depth_, options.hash != nullptr);
        options.progress = forecast.progress();
        return divide(generator, position, depth_, options);
    }

    [[nodiscard]] ExitStatus show_estimate(const Generator& generator,
                                           const Position& position) const {
        const Estimate estimate = estimate_perft(
            generator, position, depth_, {.seed = static_cast<std::uint64_t>(seed_.value_or(1))},
            {.threads = threads_, .stop = &stop_flag()});
        print("Nodes estimated: " + estimate_text(estimate) + '\n');
        if (!estimate.is_reliable)
            print_warning({{},
                           "too few of the random lines bear on this count, so the interval may be "
                           "much too narrow"});
        return ExitStatus::ok;
    }

    [[nodiscard]] ExitStatus count_with_journal(const Generator& generator,
                                                const Position& position,
                                                const PerftOptions& options) const {
        catch_stop_signals();
        try {
            const auto moves = divide_with_journal(journal_, generator, position, depth_, options);
            if (!moves) return ExitStatus::ok;
            print_total(print_moves(*moves));
            const int plies = std::min(depth_, plies_searched_for_duplicates);
            return show_duplicates(find_duplicates(generator, position, plies, options), position);
        } catch (const Interrupted&) {
            print_note({{journal_}, "stopped by " + stop_cause() + "; the same command resumes"});
            return ExitStatus::finding;
        }
    }

    [[nodiscard]] ExitStatus show_statistics(const Generator& generator, const Position& position,
                                             const PerftOptions& options) const {
        reports::Table table{.headings = PerftStatistics::column_names, .text_columns = 0};
        table.headings.insert(table.headings.begin(), "depth");
        for (int depth = 1; depth <= depth_; ++depth) {
            std::vector<std::string>& row = table.rows.emplace_back(1, std::to_string(depth));
            for (const Count cell : perft_statistics(generator, position, depth, options).columns)
                row.push_back(legwork::to_string(cell));
        }
        print(reports::plain_table(table));
        return show_duplicates(find_duplicates(generator, position, depth_, options), position);
    }

    /// An engine that can only search has no counts to set beside legwork's.
    [[nodiscard]] ExitStatus judge_best_move(Engine& engine, const PlannedCase& planned) const {
        const reports::CaseResult result =
            SearchJudge(engine, {.strict = is_strict_, .stop = stop_token()}).judge(planned);
        if (reports::outcome_of(result) == reports::Outcome::not_checked)
            throw InputError(result.message);
        print(result.findings.empty()
                  ? "The engine can only search. Its best move is legal, and no other move was "
                    "checked.\n"
                  : reports::terminal_findings(result.findings,
                                               reports::Colours{wants_colour(stdout)}));
        if (result.status == reports::Status::remark)
            print('\n' + reports::terminal_line("This is only a remark, since " + result.message));
        return reports::outcome_of(result) == reports::Outcome::fault ? ExitStatus::finding
                                                                      : ExitStatus::ok;
    }

    [[nodiscard]] ExitStatus count_beside_engine(const PlannedCase& stated) const {
        catch_stop_signals();
        const reports::Colours colours{wants_colour(stdout)};
        Engine engine(engine_.specs({.variants = {stated.variant}}).front(), generator_);
        PlannedCase planned = stated;
        planned.variant = Conventions(engine.spec().conventions).apply(stated.variant);
        const Generator generator = planned.variant->generator(generator_);
        for (const std::string& departure : departures_of(engine.spec()))
            print_note({{}, "accepted: " + departure});
        if (engine.only_searches()) return judge_best_move(engine, stated);
        GeneratorCounter rules(generator, stop_token());
        BugNamer namer;
        const ReferenceAndEngine counters{generator, rules, engine, stop_token(), 0, &namer};
        const Node node = planned.node();
        try {
            if (const auto reason = engine.prepare(*planned.variant, node.root))
                throw CannotAsk(*reason);
            const SideBySide divides = divides_side_by_side(counters, node, depth_);
            print(reports::plain_table(divides.table));
            std::vector<reports::Finding> findings;
            if (divides.differs) {
                findings = drill_down(counters, node, depth_);
            } else if (auto fault = state_fault_at(generator, engine, node)) {
                findings = {*fault};
            }
            add_advice(engine.notes(), !node.line.empty(), findings);
            if (!findings.empty()) print('\n' + reports::terminal_findings(findings, colours));
            if (!divides.differs && findings.empty()) return ExitStatus::ok;
            const std::optional<std::string> reason =
                remark_reason(*planned.variant, is_unreachable(planned), findings);
            if (reason && !is_strict_) {
                print('\n' + reports::terminal_line("This is only a remark, since " + *reason));
                return ExitStatus::ok;
            }
        } catch (const CannotAsk& refusal) {
            throw InputError(refusal.what());
        } catch (const EngineFailure& failure) {
            print(reports::terminal_finding(finding_of(failure), colours));
        }
        return ExitStatus::finding;
    }

    /// Returns the sum of the counts.
    static Count print_moves(const std::vector<MoveCount>& moves) {
        Count total = 0;
        std::string lines;
        for (const MoveCount& move : moves) {
            total = checked_sum(total, move.nodes);
            lines += move.text + ": " + legwork::to_string(move.nodes) + "\n";
        }
        print(lines + "\n");
        return total;
    }

    static void print_total(Count total) {
        print("Nodes searched: " + legwork::to_string(total) + "\n");
    }

    [[nodiscard]] ExitStatus show_duplicates(const std::vector<Duplicate>& flagged,
                                             const Position& position) const {
        for (const Duplicate& duplicate : flagged) {
            print_aside(reports::terminal_finding(finding_of(duplicate, position),
                                                  reports::Colours{wants_colour(stderr)}));
        }
        const bool was_asked = position_.compile.duplicates == DuplicatePolicy::flag;
        return was_asked && !flagged.empty() ? ExitStatus::finding : ExitStatus::ok;
    }

    std::string journal_;
    PositionOptions position_;
    EngineFlags engine_;
    bool is_strict_ = false;
    bool wants_statistics_ = false;
    bool wants_estimate_ = false;
    std::optional<int> seed_;
    int depth_ = 0;
    int threads_ = 1;
    int hash_megabytes_ = default_hash_megabytes;
    GeneratorKind generator_ = GeneratorKind::fast;
};

}  // namespace

std::unique_ptr<Command> make_perft_command() {
    return std::make_unique<PerftCommand>();
}

}  // namespace legwork::harness
