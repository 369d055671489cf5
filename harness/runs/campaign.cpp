#include "harness/runs/campaign.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include "analysis/counting/stopwatch.hpp"
#include "analysis/diagnosis/findings.hpp"
#include "analysis/diagnosis/records.hpp"
#include "analysis/suite/built_in_cases.hpp"
#include "engine/core/text.hpp"
#include "harness/engines/engine.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

using CaseResults = std::vector<reports::CaseResult>;

/// Shrinking a fault goes on after a variant's time is up.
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

CaseResults hunt_in(Engine& engine, const HuntingGround& ground, reports::CaseResult whole,
                    const CampaignOptions& options) {
    const std::optional<std::string> refusal =
        ground.variant ? engine.prepare(*ground.variant, ground.start.value()) : ground.refusal;
    if (refusal) {
        whole.status = options.fail_on_skip ? reports::Status::fail : reports::Status::skip;
        whole.message = *refusal;
        return {whole};
    }
    const Generator generator = ground.variant->generator(options.generator);
    GeneratorSource rules(generator);
    const Stopwatch clock;
    LikelyBugs likely_bugs;
    HuntOptions own = options.hunt;
    std::erase_if(own.known_positions,
                  [&](const HuntQuestion& known) { return !engine.can_hold(known.node.root); });
    const HuntResult found = hunt(
        {.generator = generator, .judge = rules, .suspect = engine, .likely_bugs = &likely_bugs},
        ground.start.value(), own);
    whole.message = reports::counted(found.positions, "position") + " examined";
    // The time limit is the hunt's budget, and so its proper end.
    const bool is_cut_short = stop_flag() && (!is_out_of_time() || found.positions == 0);
    if (is_cut_short) whole.message += "; stopped by " + stop_cause();
    whole.message += '\n' + coverage_text(found, *generator.rules());
    CaseResults results;
    for (const HuntedFault& fault : found.faults) {
        reports::CaseResult& result = results.emplace_back(whole);
        result.name = fault_name(fault.finding);
        result.fen = fault.fen;
        result.status = reports::Status::fail;
        result.findings = {fault.finding};
        add_advice(engine.spec(), ground.name, !fault.finding.path.empty(), result.findings);
        result.command = options.command_for(result, fault.depth);
        const auto reason = fault.is_unreachable ? unreachable_reason
                            : is_about_an_answer(fault.finding)
                                ? open_points_reason(*ground.variant)
                                : std::nullopt;
        if (reason && !options.hunt.strict) make_remark(result, *reason, false);
    }
    for (const Breakdown& earlier : engine.spec().observed.breakdowns) {
        if (earlier.variant->name() != ground.name ||
            earlier.failure.kind != reports::FindingKind::crash ||
            std::ranges::any_of(results, reports::needs_attention)) {
            continue;
        }
        reports::CaseResult& result = results.emplace_back(whole);
        result.status = reports::Status::fail;
        result.findings = {breakdown_finding(earlier)};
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

CaseResults results_of_hunt(Engine& engine, const HuntingGround& ground, bool is_playable,
                            const CampaignOptions& options) {
    reports::CaseResult whole{.suite = ground.name,
                              .name = "hunt",
                              .variant = ground.name,
                              .fen = ground.start ? write_fen(*ground.start) : "",
                              .generator = "engine"};
    try {
        if (stop_flag() && is_playable) throw Interrupted();
        return hunt_in(engine, ground, whole, options);
    } catch (const EngineFailure& failure) {
        whole.findings.push_back(failure_finding(failure));
    } catch (const Interrupted&) {
        whole.unfinished = true;
        whole.message = "stopped by " + stop_cause();
    }
    whole.status = reports::Status::error;
    return {whole};
}

/// Those of the built-in cases in `suites`, if it is a built-in variant.
std::vector<HuntQuestion> known_positions(const HuntingGround& ground,
                                          const std::vector<Suite>& suites) {
    std::vector<HuntQuestion> positions;
    if (!ground.variant || !ground.variant->origin().path.empty()) return positions;
    for (const Suite& suite : suites) {
        for (const Case& test : suite.cases) {
            if (test.variant != ground.name) continue;
            try {
                Node node = Trial{nullptr, &test, ground.variant}.node();
                if (node.root.chess960() == ground.start->chess960())
                    positions.push_back({std::move(node), 1, test.unreachable});
            } catch (const InputError&) {
                // The position does not arise under the engine's conventions.
            }
        }
    }
    return positions;
}

bool may_be_played(Engine& engine, const HuntingGround& ground) {
    if (!ground.variant) return false;
    if (!ground.variant->origin().path.empty()) return true;  // it may be handed the file
    try {
        return !engine.objection(ground.name, ground.start.value().chess960());
    } catch (const EngineFailure&) {
        return true;  // the hunt meets it again, and reports it
    } catch (const Interrupted&) {
        return true;
    }
}

}  // namespace

reports::RunResult hunt_all(const EngineSpec& spec, const std::vector<HuntingGround>& grounds,
                            const CampaignOptions& options) {
    const Stopwatch clock;
    reports::RunResult run = new_run_result();
    run.threads = options.threads;
    Engine first_engine(spec);
    run.engine = first_engine.identity();

    std::vector<CaseResults> results(grounds.size());
    std::vector<bool> is_playable;
    is_playable.reserve(grounds.size());
    for (const HuntingGround& ground : grounds)
        is_playable.push_back(may_be_played(first_engine, ground));
    std::vector<std::string> played;
    for (std::size_t index = 0; index < grounds.size(); ++index) {
        if (is_playable[index] && options.hunt.builds_positions)
            played.push_back(grounds[index].name);
    }
    const std::vector<Suite> suites = built_in_suites(played);
    const auto options_for = [&](std::size_t index) {
        CampaignOptions own = options;
        own.hunt.known_positions = known_positions(grounds[index], suites);
        if (!options.seconds) return own;
        const auto to_come = std::count(is_playable.begin() + static_cast<std::ptrdiff_t>(index),
                                        is_playable.end(), true);
        const double rounds = std::max(1.0, static_cast<double>(to_come) / options.threads);
        // Enough for one position, however late it is.
        const double share =
            std::max(0.01, share_for_playing * (*options.seconds - clock.seconds()) / rounds);
        own.hunt.seconds = std::min(share, options.hunt.seconds.value_or(share));
        return own;
    };
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    const auto work = [&](Engine engine) {
        for (std::size_t index = next++; index < grounds.size(); index = next++) {
            results[index] =
                results_of_hunt(engine, grounds[index], is_playable[index], options_for(index));
            if (grounds[index].variant) grounds[index].variant->release_generators();
            const std::lock_guard lock(reporting);
            options.on_variant(results[index]);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(options.threads, grounds.size())) {
        helpers.push_back(std::async(std::launch::async, work, Engine(spec)));
    }
    work(std::move(first_engine));
    for (std::future<void>& helper : helpers) helper.get();

    for (const CaseResults& of_variant : results) {
        for (const reports::CaseResult& result : of_variant) {
            run.cases.push_back(result);
            run.cases.back().index = run.cases.size() - 1;
        }
    }
    run.seconds = clock.seconds();
    const bool has_unfinished = std::ranges::any_of(run.cases, &reports::CaseResult::unfinished);
    if (has_unfinished || !is_out_of_time()) run.stopped_by = stop_cause();
    return run;
}

}  // namespace legwork::harness
