#include "harness/runs/hunt_run.hpp"

#include <algorithm>
#include <deque>

#include "analysis/counting/stopwatch.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/searching/search_judge.hpp"
#include "analysis/suite/built_in_cases.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/engine.hpp"
#include "harness/runs/runner.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

using CaseResults = std::vector<reports::CaseResult>;

/// Only this share of a variant's time is for playing, since shrinking a fault goes on afterwards.
constexpr double share_for_playing = 0.9;

std::string coverage_text(const HuntResult& found, const Rules& rules) {
    std::vector<std::string> reached;
    reached.reserve(found.reached.size());
    for (const auto& [feature, positions] : found.reached) {
        reached.push_back(std::string(feature_name(feature)) + " in " +
                          reports::grouped(positions));
    }
    std::vector<std::string> missed;
    for (const Feature feature : features_of_rules(rules)) {
        if (!found.reached.contains(feature)) missed.emplace_back(feature_name(feature));
    }
    return reports::counted(found.skipped, "position") +
           " not checked; rules reached: " + (reached.empty() ? "none" : joined(reached, ", ")) +
           (missed.empty() ? "" : "; not reached: " + joined(missed, ", "));
}

CaseResults hunt_in(Engine& engine, const HuntedVariant& game, reports::CaseResult whole,
                    const HuntRunOptions& options) {
    const std::optional<std::string> refusal =
        game.variant ? engine.prepare(*game.variant, game.start.value()) : game.refusal;
    if (refusal) {
        whole.status = options.fail_on_skip ? reports::Status::fail : reports::Status::skip;
        whole.message = *refusal;
        return {whole};
    }
    const Generator generator = game.variant->generator(options.generator);
    const Stopwatch clock;
    const HuntResult found = (engine.only_searches() ? hunt_best_moves : hunt)(
        generator, game.start.value(), engine, options.hunt, stop_token());
    whole.message = reports::counted(found.positions, "position") + " examined";
    // The time limit is the hunt's budget, and so its proper end.
    const bool is_cut_short = stop_flag() && (!is_out_of_time() || found.positions == 0);
    if (is_cut_short) whole.message += "; stopped by " + stop_cause();
    whole.message += '\n' + coverage_text(found, *generator.rules());
    const EngineNotes notes = engine.notes();
    CaseResults results;
    for (const HuntedFault& fault : found.faults) {
        reports::CaseResult& result = results.emplace_back(whole);
        result.name = fault_name(fault.finding);
        const std::optional<Case> test = case_in(fault.finding);
        result.fen = test ? fault.finding.shrunk_fen : fault.finding.fen;
        result.status = reports::Status::fail;
        result.findings = {fault.finding};
        add_advice(notes, !fault.finding.path.empty(), result.findings);
        if (test) result.command = options.command_for(*test);
        const auto reason = remark_reason(*game.variant, *fault.series, result.findings);
        if (reason && !options.hunt.strict) make_remark(result, *reason, false);
    }
    for (const EarlierCrash& crash : notes.crashes) {
        if (crash.variant != game.name || std::ranges::any_of(results, reports::needs_attention))
            continue;
        reports::CaseResult& result = results.emplace_back(whole);
        result.status = reports::Status::fail;
        result.findings = {finding_of(crash)};
        result.name = fault_name(result.findings.front());
        result.fen = result.findings.front().fen;
    }
    std::stable_partition(results.begin(), results.end(), reports::needs_attention);
    if (results.empty() || !reports::needs_attention(results.front())) {
        if (is_cut_short) {
            whole.status = reports::Status::error;
            whole.unfinished = true;
        } else if (options.fail_on_skip && (found.positions == 0 || found.skipped != 0)) {
            whole.status = reports::Status::fail;
        } else if (found.positions == 0) {
            whole.status = reports::Status::skip;
        }
        results.insert(results.begin(), whole);
    }
    results.front().nodes = found.nodes;
    results.front().seconds = clock.seconds();
    return results;
}

CaseResults results_of_hunt(Engine& engine, const HuntedVariant& game, bool is_playable,
                            const HuntRunOptions& options) {
    reports::CaseResult whole{.suite = game.name,
                              .name = "hunt",
                              .variant = game.name,
                              .fen = game.start ? write_fen(*game.start) : "",
                              .generator = "engine"};
    try {
        if (stop_flag() && is_playable) throw Interrupted();
        return hunt_in(engine, game, whole, options);
    } catch (const EngineFailure& failure) {
        whole.findings.push_back(finding_of(failure));
    } catch (const Interrupted&) {
        whole.unfinished = true;
        whole.message = "stopped by " + stop_cause();
    }
    whole.status = reports::Status::error;
    return {whole};
}

/// Adds the positions of the variant's built-in cases in `suites`. A user's own variant has none.
void add_known_positions(const HuntedVariant& game, const std::vector<Suite>& suites,
                         HuntOptions& options) {
    if (!game.variant || !game.variant->origin().path.empty()) return;
    for (const Suite& suite : suites) {
        for (const Case& test : suite.cases) {
            if (test.variant != game.name) continue;
            try {
                Node node = PlannedCase(test, game.variant).node();
                if (node.root.chess960() != game.start.value().chess960()) continue;
                (test.unreachable ? options.known_unreachable_positions : options.known_positions)
                    .push_back(std::move(node));
            } catch (const InputError&) {
                // The position does not arise under the engine's conventions.
            }
        }
    }
}

bool may_be_played(Engine& engine, const HuntedVariant& game) {
    if (!game.variant) return false;
    if (!game.variant->origin().path.empty()) return true;  // the engine may be handed the file
    try {
        return !engine.why_not_played(game.name, game.start.value().chess960());
    } catch (const EngineFailure&) {
        return true;  // the hunt meets the failure again, and reports it
    } catch (const Interrupted&) {
        return true;
    }
}

}  // namespace

reports::RunResult hunt_all(const EngineSpec& spec, const std::vector<HuntedVariant>& games,
                            const HuntRunOptions& options) {
    const Stopwatch clock;
    std::deque<Engine> engines;  // one for each thread
    while (std::ssize(engines) < options.threads) engines.emplace_back(spec);
    reports::RunResult run = new_run_result(engines.front());
    run.threads = options.threads;

    std::vector<CaseResults> results(games.size());
    std::vector<bool> is_playable;
    is_playable.reserve(games.size());
    for (const HuntedVariant& game : games)
        is_playable.push_back(may_be_played(engines.front(), game));
    std::vector<std::string> played;
    for (std::size_t index = 0; index < games.size(); ++index) {
        if (is_playable[index] && options.hunt.builds_positions)
            played.push_back(games[index].name);
    }
    const std::vector<Suite> suites = built_in_suites(played);
    const auto options_for = [&](std::size_t index) {
        HuntRunOptions own = options;
        add_known_positions(games[index], suites, own.hunt);
        if (!options.seconds) return own;
        const auto to_come = std::count(is_playable.begin() + static_cast<std::ptrdiff_t>(index),
                                        is_playable.end(), true);
        const double rounds = std::max(1.0, static_cast<double>(to_come) / options.threads);
        // A variant gets time for at least one position, however late it is.
        const double share =
            std::max(0.01, share_for_playing * (*options.seconds - clock.seconds()) / rounds);
        own.hunt.seconds = std::min(share, options.hunt.seconds.value_or(share));
        return own;
    };
    const auto hunt_one = [&](std::size_t index, std::size_t worker) {
        results[index] =
            results_of_hunt(engines[worker], games[index], is_playable[index], options_for(index));
        if (games[index].variant) games[index].variant->release_generators();
    };
    for_each_in_parallel(games.size(), options.threads, hunt_one, [&](std::size_t index) {
        options.on_variant(results[index]);
        for (reports::CaseResult& result : results[index]) {
            result.index = run.cases.size();
            run.cases.push_back(std::move(result));
        }
    });
    run.seconds = clock.seconds();
    const bool has_unfinished = std::ranges::any_of(run.cases, &reports::CaseResult::unfinished);
    if (has_unfinished || !is_out_of_time()) run.stopped_by = stop_cause();
    return run;
}

}  // namespace legwork::harness
