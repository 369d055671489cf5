#include "harness/runs/built_in_run.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "analysis/counting/case_counts.hpp"
#include "analysis/diagnosis/move_cases.hpp"
#include "analysis/suite/built_in_cases.hpp"
#include "analysis/suite/planned_case.hpp"
#include "harness/engines/engine.hpp"
#include "harness/engines/files/known.hpp"

namespace legwork::harness {
namespace {

constexpr const char* learning_suite = "learning";

void keep_default_work(std::vector<Suite>& suites) {
    std::map<std::string, Count> limits;  // by variant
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
                if (one.nodes == limit)
                    limit = default_nodes;  // a mirrored case has the same count
            }
            const auto is_too_deep = [&](const auto& row) { return too_deep.contains(row.depth); };
            std::erase_if(test.perft, is_too_deep);
            std::erase_if(test.divide, is_too_deep);
        }
    }
}

}  // namespace

std::vector<PlannedCase> built_in_run(EngineSpec& spec, const std::string& variant,
                                      const Budget& budget) {
    Engine engine(spec, GeneratorKind::reference);
    const Catalogue catalogue;
    std::vector<std::string> names = catalogue.names();
    const std::string wanted = variant.empty() ? "" : catalogue.find(variant)->name();
    std::erase_if(names, [&](const std::string& name) {
        return (!wanted.empty() && name != wanted) || engine.why_not_played(name, false);
    });
    const Candidates known = candidates_for(spec.protocol);
    if (known.is_for_one_game && names.size() > 1 && std::erase(names, known.games.front()) != 0) {
        spec.observed.not_checked.push_back("the variants other than " + known.games.front() +
                                            "; --variant names one");
        names = {known.games.front()};
    }

    std::vector<Suite> suites = built_in_suites(names);
    if (!budget.is_limited()) keep_default_work(suites);
    std::vector<PlannedCase> cases = cases_of_suites(std::move(suites), catalogue);
    std::set<std::string> reasons;
    std::erase_if(cases, [&](const PlannedCase& planned) {
        const auto reason =
            engine.why_not_played(planned.variant->name(), planned.position().chess960());
        if (reason) reasons.insert(*reason);
        // Only legwork's own generator says which moves it has flagged.
        return reason || expectations(*planned.test).empty();
    });
    for (const std::string& reason : reasons)
        spec.observed.not_checked.push_back("Chess960, since " + reason);

    if (engine.takes_moves()) {
        const auto can_hold = [&](const Variant& game, const Position& position) {
            return !engine.prepare(game, position);
        };
        std::ranges::move(move_cases(cases, can_hold), std::back_inserter(cases));
    }
    return cases;
}

bool is_from_learning(const reports::CaseResult& result) {
    return result.file.empty() && result.suite == learning_suite;
}

std::vector<PlannedCase> cases_of_learning_failures(const EngineSpec& spec) {
    const auto suite = std::make_shared<const Suite>(Suite{learning_suite});
    std::vector<PlannedCase> cases;
    cases.reserve(spec.observed.failures.size());
    for (const LearningFailure& failure : spec.observed.failures) {
        cases.emplace_back(
            counted_case(failure.variant->generator(GeneratorKind::reference), failure.node,
                         {failure.depth}, "simple position " + std::to_string(cases.size() + 1)),
            failure.variant, suite);
    }
    return cases;
}

}  // namespace legwork::harness
