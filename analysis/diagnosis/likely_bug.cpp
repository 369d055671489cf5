#include "analysis/diagnosis/causes.hpp"

#include <algorithm>
#include <set>

#include "analysis/counting/conventions.hpp"
#include "analysis/counting/generator_counter.hpp"
#include "analysis/mutants/mutant.hpp"
#include "analysis/positions/situation.hpp"
#include "analysis/positions/sketcher.hpp"
#include "engine/core/text.hpp"
#include "legwork/fen.hpp"

namespace legwork {
namespace {

/// The largest count in which a bug is sought.
constexpr Count most_nodes_named = 200'000;
/// The most that all mutants together count in the similar positions.
constexpr Count most_nodes_compared = 3'000'000;
constexpr int most_similar_positions = 300;
constexpr int questions_of_a_kind = 4;
constexpr int most_questions = 60;

using ConventionNames = std::vector<std::string>;

class BugNamer {
public:
    BugNamer(const ReferenceAndEngine& counters, const Divergence& divergence)
        : counters_(counters),
          generator_(counters.generator),
          divergence_(divergence),
          depth_(divergence.depth) {}

    /// Tries the families of mutants that are quick to make first.
    std::string name() {
        // What shows only after a move, or deeper down, is no mistake in listing moves.
        const bool is_in_listing = depth_ == 1 && divergence_.node.line.empty();
        Mutants mutants = is_in_listing ? situation_mutants() : Mutants{};
        std::ranges::copy(state_mutants(generator_), std::back_inserter(mutants));
        if (is_in_listing)
            std::ranges::copy(leg_mutants(*generator_.rules()), std::back_inserter(mutants));
        std::string found = best_of(std::move(mutants));
        return found.empty() && !has_failed_ && depth_ <= 2
                   ? best_of(key_mutants(*generator_.rules()))
                   : found;
    }

private:
    [[nodiscard]] Mutants situation_mutants() const {
        Position position = divergence_.node.position(generator_);
        const std::vector<WrongMove>& wrong = divergence_.diff.moves;
        std::set<Situation> situations;
        for (const auto& [move, situation] : survey(generator_, position)) {
            if (wrong.empty() ||
                std::ranges::count(wrong, spell(position, move), &WrongMove::move) != 0)
                situations.insert(situation);
        }
        Mutants mutants;
        for (const Situation& situation : situations)
            mutants.push_back(situation_mutant(generator_, situation));
        return mutants;
    }

    /// Returns whether the mutant omits and adds the moves that the engine is known to.
    [[nodiscard]] bool errs_alike(const Mutant& mutant) const {
        const MoveTexts moves =
            mutant.moves(divergence_.node.root, divergence_.node.line).value_or(MoveTexts{});
        return std::ranges::all_of(divergence_.diff.moves, [&](const WrongMove& wrong) {
            return wrong.kind == (moves.contains(wrong.move) ? reports::FindingKind::extra
                                                             : reports::FindingKind::missing);
        });
    }

    struct Candidate {
        std::shared_ptr<const Mutant> mutant;
        int right = 1;  // how often the mutant has predicted a wrong count of the engine
        int wrong = 0;  // how often it has counted otherwise than the engine
    };

    std::string best_of(Mutants mutants) {
        std::vector<Candidate> candidates;
        const Node& node = divergence_.node;
        for (std::shared_ptr<const Mutant>& mutant : mutants) {
            if (mutant->count(node.root, node.line, depth_, counters_.stop) ==
                    divergence_.diff.actual &&
                errs_alike(*mutant))
                candidates.push_back({std::move(mutant)});
        }
        if (candidates.empty()) return "";
        test_predictions(candidates);
        if (candidates.empty()) return "";
        const Candidate& best = *std::ranges::max_element(
            candidates, {},
            [](const Candidate& candidate) { return candidate.right - candidate.wrong; });
        // An engine may have a second bug, so a few wrong predictions are allowed.
        return best.right >= questions_of_a_kind && best.right >= 4 * best.wrong
                   ? best.mutant->name()
                   : "";
    }

    /// Asks the engine a few times about each way in which the candidates can disagree, and drops
    /// those that predict its counts badly.
    void test_predictions(std::vector<Candidate>& candidates) {
        const Node& node = divergence_.node;
        Sketcher sketcher(
            generator_, start_position(generator_.rules(), {.chess960 = node.root.chess960()}), 1);
        std::vector<Node> sketches{{node.root, node.line}};
        std::map<std::vector<bool>, int> asked;
        int questions = 0;
        Count spent = 0;
        for (int tried = 0; tried < most_similar_positions && questions < most_questions &&
                            spent < most_nodes_compared && !has_failed_;
             ++tried) {
            std::optional<Node> sketch =
                tried % 4 == 3
                    ? sketcher.fresh()
                    : sketcher.rearranged(
                          sketches[tried % 2 == 0 ? 0 : sketcher.below(sketches.size())]);
            if (sketch) sketch = sketcher.as_read(*sketch);
            if (!sketch || !counters_.can_hold(sketch->root)) continue;
            const Count right = perft(generator_, sketch->position(generator_), depth_);
            if (right > most_nodes_named) continue;
            spent += right * candidates.size();
            std::vector<Count> predicted;
            std::vector<bool> differs;
            for (const Candidate& candidate : candidates) {
                predicted.push_back(
                    candidate.mutant->count(sketch->root, sketch->line, depth_, counters_.stop)
                        .value_or(right));
                differs.push_back(predicted.back() != right);
            }
            if (std::ranges::count(differs, true) != 0) sketches.push_back(*sketch);
            if (++asked[differs] > questions_of_a_kind) continue;
            ++questions;
            const Answer answer = counters_.engine.divide(*sketch, depth_, right);
            has_failed_ = answer.failure() != nullptr;
            const Divide* count = answer.count();
            for (std::size_t index = 0; count != nullptr && index < candidates.size(); ++index) {
                if (predicted[index] != count->total) ++candidates[index].wrong;
                if (predicted[index] == count->total && differs[index]) ++candidates[index].right;
            }
            std::erase_if(candidates, [](const Candidate& candidate) {
                return candidate.wrong > candidate.right;
            });
            if (candidates.empty()) return;
        }
    }

    const ReferenceAndEngine& counters_;
    const Generator& generator_;
    const Divergence& divergence_;
    const int depth_;
    bool has_failed_ = false;
};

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

std::string likely_bug(const ReferenceAndEngine& counters, const Divergence& divergence) {
    const DivideDiff& diff = divergence.diff;
    if (diff.expected == diff.actual || diff.expected > most_nodes_named) return "";
    // The engine has made each move rightly when it was sent, which no mutant does.
    if (divergence.depth > 1 && counters.engine.takes_moves()) return "";
    return BugNamer(counters, divergence).name();
}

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
