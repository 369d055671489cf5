#include "harness/diagnosis/campaign.hpp"

#include <atomic>
#include <future>
#include <mutex>

#include "engine/fen/fen.hpp"
#include "engine/perft/perft.hpp"
#include "harness/diagnosis/findings.hpp"
#include "harness/engines/engine.hpp"
#include "harness/running/records.hpp"
#include "harness/running/stop.hpp"
#include "harness/running/stopwatch.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

using CaseResults = std::vector<reports::CaseResult>;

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
    const HuntResult found = hunt({generator, rules, engine}, ground.start.value(), options.hunt);
    if (stop_flag() && found.faults.empty()) throw Interrupted();

    whole.message = reports::counted(found.positions, "position") + " examined";
    CaseResults results(std::max<std::size_t>(found.faults.size(), 1), whole);
    results.front().nodes = found.nodes;
    results.front().seconds = clock.seconds();
    for (std::size_t i = 0; i < found.faults.size(); ++i) {
        results[i].name = fault_name(found.faults[i].finding);
        results[i].fen = found.faults[i].fen;
        results[i].status = reports::Status::fail;
        results[i].findings = {found.faults[i].finding};
    }
    return results;
}

CaseResults results_of_hunt(Engine& engine, const HuntingGround& ground,
                            const CampaignOptions& options) {
    reports::CaseResult whole{.suite = ground.name,
                              .name = "hunt",
                              .variant = ground.name,
                              .fen = ground.start ? write_fen(*ground.start) : "",
                              .generator = "engine"};
    try {
        if (stop_flag()) throw Interrupted();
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

}  // namespace

reports::RunResult hunt_all(const EngineSpec& spec, const std::vector<HuntingGround>& grounds,
                            const CampaignOptions& options) {
    const Stopwatch clock;
    reports::RunResult run = new_run_result();
    run.threads = options.threads;
    Engine first_engine(spec);
    run.engine = first_engine.identity();

    std::vector<CaseResults> results(grounds.size());
    std::atomic<std::size_t> next = 0;
    std::mutex reporting;
    const auto work = [&](Engine engine) {
        for (std::size_t index = next++; index < grounds.size(); index = next++) {
            results[index] = results_of_hunt(engine, grounds[index], options);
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
    run.stopped_by = stop_cause();
    return run;
}

}  // namespace legwork::harness
