#include "harness/engines/learning/built_in_run.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "analysis/diagnosis/move_cases.hpp"
#include "analysis/suite/built_in_cases.hpp"
#include "analysis/suite/expectations.hpp"
#include "harness/engines/engine.hpp"
#include "harness/engines/files/known.hpp"

namespace legwork::harness {
namespace {

constexpr const char* breakdown_suite = "learning";

void keep_default_work(std::vector<Suite>& suites) {
    std::map<std::string, Count> limits;  // by game
    for (const Suite& suite : suites) {
        for (const Case& test : suite.cases) {
            for (const ExpectedCount& count : test.perft) {
                if (count.nodes <= default_nodes || test.unreachable) continue;
                Count& limit = limits.try_emplace(test.variant, count.nodes).first->second;
                limit = std::min(limit, count.nodes);
            }
        }
    }
    for (Suite& suite : suites) {
        for (Case& test : suite.cases) {
            Count& limit = limits.try_emplace(test.variant, default_nodes).first->second;
            std::set<int> too_deep;
            for (const Expectation& one : expectations(test)) {
                if (one.nodes > limit) too_deep.insert(one.depth);
                if (one.nodes == limit) limit = default_nodes;  // a mirrored case has it again
            }
            const auto is_too_deep = [&](const auto& row) { return too_deep.contains(row.depth); };
            std::erase_if(test.perft, is_too_deep);
            std::erase_if(test.divide, is_too_deep);
        }
    }
}

}  // namespace

BuiltInRun built_in_run(const EngineSpec& spec, const std::string& variant, Depths depths) {
    Engine engine(spec);
    const Catalogue catalogue;
    std::vector<std::string> names = catalogue.names();
    BuiltInRun run;
    std::erase_if(names, [&](const std::string& name) {
        return (!variant.empty() && name != variant) || engine.objection(name, false);
    });
    const Candidates known = candidates_for(spec.protocol);
    if (known.is_for_one_game && names.size() > 1 && std::erase(names, known.games.front()) != 0) {
        run.not_checked.push_back("the games other than " + known.games.front() +
                                  "; --variant names one");
        names = {known.games.front()};
    }

    std::vector<Suite> suites = built_in_suites(names);
    if (depths == Depths::default_work) keep_default_work(suites);
    run.trials = trials_of_suites(std::move(suites), catalogue);
    std::set<std::string> objections;
    std::erase_if(run.trials, [&](const Trial& trial) {
        const auto objection = engine.objection(trial.variant->name(), trial.position().chess960());
        if (objection) objections.insert(*objection);
        // Only legwork's own generator says which moves it has flagged.
        return objection || expectations(*trial.test).empty();
    });
    for (const std::string& objection : objections)
        run.not_checked.push_back("Chess960, since " + objection);

    if (engine.takes_moves()) {
        const auto can_hold = [&](const Variant& game, const Position& position) {
            return !engine.prepare(game, position, GeneratorKind::reference);
        };
        std::ranges::move(move_trials(run.trials, can_hold), std::back_inserter(run.trials));
    }
    return run;
}

bool is_from_learning(const reports::CaseResult& result) {
    return result.file.empty() && result.suite == breakdown_suite;
}

std::vector<Trial> trials_of_breakdowns(const EngineSpec& spec) {
    const auto suite = std::make_shared<Suite>(Suite{.name = breakdown_suite});
    const std::vector<Breakdown>& breakdowns = spec.observed.breakdowns;
    suite->cases.reserve(breakdowns.size());  // the trials point into it
    std::vector<Trial> trials;
    for (const Breakdown& one : breakdowns) {
        const std::string name = "simple position " + std::to_string(trials.size() + 1);
        suite->cases.push_back(counted_case(one.variant->generator(GeneratorKind::reference),
                                            one.node, {one.depth}, name));
        trials.push_back({suite, &suite->cases.back(), one.variant});
    }
    return trials;
}

}  // namespace legwork::harness
