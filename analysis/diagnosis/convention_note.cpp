#include <algorithm>

#include "analysis/counting/conventions.hpp"
#include "analysis/counting/generator_counter.hpp"
#include "analysis/diagnosis/causes.hpp"
#include "engine/core/text.hpp"

namespace legwork {
namespace {

using ConventionNames = std::vector<std::string>;

/// Returns every choice among the conventions that change the game, the smallest first.
std::vector<ConventionNames> choices_for(const Rules& rules) {
    std::vector<ConventionNames> choices{{}};
    for (const std::string& name : convention_names()) {
        if (!rules_under({name}, rules)) continue;
        for (ConventionNames choice : std::vector(choices)) {
            choice.push_back(name);
            choices.push_back(std::move(choice));
        }
    }
    choices.erase(choices.begin());
    std::ranges::stable_sort(choices, {}, &ConventionNames::size);
    return choices;
}

}  // namespace

std::optional<std::string> convention_note(const ReferenceAndEngine& counters, const Node& node,
                                           int depth) {
    const Rules& rules = *counters.generator.rules();
    std::optional<Divide> answer;
    for (const ConventionNames& choice : choices_for(rules)) {
        const std::shared_ptr<const Rules> changed = rules_under(choice, rules);
        if (!changed) continue;
        GeneratorCounter adopted(Generator(changed), counters.stop);
        const std::optional<Node> same = node_under(adopted.generator(), counters.generator, node);
        if (!same) continue;
        if (!answer) answer = counters.engine.divide(node, depth, counters.likely_nodes).value();
        if (counters.diff(node, depth, adopted.divide(*same, depth).value(), *answer).differs())
            continue;
        std::vector<std::string> meanings;
        for (const std::string& name : choice) meanings.push_back(meaning_of_convention(name));
        return "The counts are exactly those of a known convention: the engine " +
               joined(meanings, ", and ") +
               ". If that is meant, adopt it with the engine-file line " + "'conventions: [" +
               joined(choice, ", ") + "]', or with '--convention " +
               joined(choice, " --convention ") + "'.";
    }
    return std::nullopt;
}

}  // namespace legwork
