#include "analysis/diagnosis/matching_conventions.hpp"

#include <algorithm>

#include "analysis/counting/conventions.hpp"
#include "engine/core/text.hpp"

namespace legwork::harness {
namespace {

using Names = std::vector<std::string>;

/// Every choice among the conventions that change the game, the smallest first.
std::vector<Names> choices_for(const Rules& rules) {
    std::vector<Names> choices{{}};
    for (const std::string& name : convention_names()) {
        if (!rules_under({name}, rules)) continue;
        for (Names choice : std::vector(choices)) {
            choice.push_back(name);
            choices.push_back(std::move(choice));
        }
    }
    choices.erase(choices.begin());
    std::ranges::stable_sort(choices, {}, &Names::size);
    return choices;
}

std::string note_about(const Names& conventions) {
    Names meanings;
    for (const std::string& name : conventions) meanings.push_back(meaning_of_convention(name));
    return "The counts are exactly those of a known convention: the engine " +
           joined(meanings, ", and ") + ". If that is meant, adopt it with the engine-file line " +
           "'conventions: [" + joined(conventions, ", ") + "]', or with '--convention " +
           joined(conventions, " --convention ") + "'.";
}

}  // namespace

std::optional<std::string> convention_note(const CounterPair& counters, const Node& node,
                                           int depth) {
    const Rules& rules = *counters.generator.rules();
    std::optional<PerftAnswer> answer;
    for (const Names& choice : choices_for(rules)) {
        const std::shared_ptr<const Rules> changed = rules_under(choice, rules);
        if (!changed) continue;
        const Generator generator(changed);
        const std::optional<Node> same = node_under(generator, counters.generator, node);
        if (!same) continue;
        if (!answer) answer = counters.suspect.perft(node, depth, counters.likely_nodes);
        const PerftAnswer foretold = GeneratorSource(generator).perft(*same, depth, 0);
        if (!contrast_of(generator, *same, depth, foretold, *answer).differs())
            return note_about(choice);
    }
    return std::nullopt;
}

}  // namespace legwork::harness
