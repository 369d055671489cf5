#include "analysis/diagnosis/likely_bug.hpp"

#include <algorithm>
#include <set>

#include "analysis/counting/failure.hpp"
#include "analysis/mutants/mutant.hpp"
#include "analysis/positions/sketcher.hpp"
#include "analysis/positions/survey.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {
namespace {

/// Of the divergence, and of all that the mutants count in the positions like it.
constexpr Count most_nodes_named = 200'000;
constexpr Count most_nodes_compared = 3'000'000;
constexpr int positions_like_it = 300;
constexpr int questions_of_a_kind = 4;
constexpr int most_questions = 60;

class BugNamer {
public:
    BugNamer(const CounterPair& counters, const Divergence& divergence)
        : counters_(counters),
          generator_(counters.generator),
          divergence_(divergence),
          depth_(divergence.depth) {}

    /// The families that are quick to make come first.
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
        const std::vector<MoveDifference>& wrong = divergence_.contrast.moves;
        std::set<Situation> situations;
        for (const auto& [move, situation] : survey(generator_, position)) {
            if (wrong.empty() ||
                std::ranges::count(wrong, spell(position, move), &MoveDifference::move) != 0)
                situations.insert(situation);
        }
        Mutants mutants;
        for (const Situation& situation : situations)
            mutants.push_back(situation_mutant(generator_, situation));
        return mutants;
    }

    /// Whether it omits and adds the moves that the suspect does, as far as those are known.
    [[nodiscard]] bool errs_alike(const Mutant& mutant) const {
        const MoveTexts moves =
            mutant.moves(divergence_.node.root, divergence_.node.line).value_or(MoveTexts{});
        return std::ranges::all_of(divergence_.contrast.moves, [&](const MoveDifference& wrong) {
            return wrong.kind == (moves.contains(wrong.move) ? reports::FindingKind::extra
                                                             : reports::FindingKind::missing);
        });
    }

    struct Suspicion {
        std::shared_ptr<const Mutant> mutant;
        int right = 1;  // times that it has foretold a wrong count
        int wrong = 0;
    };

    std::string best_of(Mutants mutants) {
        std::vector<Suspicion> suspicions;
        const Node& node = divergence_.node;
        for (std::shared_ptr<const Mutant>& mutant : mutants) {
            if (mutant->count(node.root, node.line, depth_) == divergence_.contrast.actual &&
                errs_alike(*mutant))
                suspicions.push_back({std::move(mutant)});
        }
        if (suspicions.empty()) return "";
        cross_examine(suspicions);
        if (suspicions.empty()) return "";
        const Suspicion& best = *std::ranges::max_element(
            suspicions, {}, [](const Suspicion& one) { return one.right - one.wrong; });
        // An engine may have a second bug, so a few misses are let pass.
        return best.right >= questions_of_a_kind && best.right >= 4 * best.wrong
                   ? best.mutant->name()
                   : "";
    }

    /// Asks the suspect a few times about each way in which the mutants can disagree.
    void cross_examine(std::vector<Suspicion>& suspicions) {
        const Node& node = divergence_.node;
        Sketcher sketcher(
            generator_, start_position(generator_.rules(), {.chess960 = node.root.chess960()}), 1);
        std::vector<Sketch> sketches{{node.root, node.line}};
        std::map<std::vector<bool>, int> asked;
        int questions = 0;
        Count spent = 0;
        for (int tried = 0; tried < positions_like_it && questions < most_questions &&
                            spent < most_nodes_compared && !has_failed_;
             ++tried) {
            std::optional<Sketch> sketch =
                tried % 4 == 3
                    ? sketcher.fresh()
                    : sketcher.rearranged(
                          sketches[tried % 2 == 0 ? 0 : sketcher.below(sketches.size())]);
            if (sketch) sketch = sketcher.as_read(*sketch);
            if (!sketch || !counters_.can_hold(sketch->root)) continue;
            const Count right = perft(generator_, sketch->position(generator_), depth_);
            if (right > most_nodes_named) continue;
            spent += right * suspicions.size();
            std::vector<Count> foretold;
            std::vector<bool> differs;
            for (const Suspicion& one : suspicions) {
                foretold.push_back(
                    one.mutant->count(sketch->root, sketch->line, depth_).value_or(right));
                differs.push_back(foretold.back() != right);
            }
            if (std::ranges::count(differs, true) != 0) sketches.push_back(*sketch);
            if (++asked[differs] > questions_of_a_kind) continue;
            ++questions;
            const std::optional<Count> answer = ask({sketch->root, sketch->line}, right);
            for (std::size_t index = 0; answer && index < suspicions.size(); ++index) {
                if (foretold[index] != *answer) ++suspicions[index].wrong;
                if (foretold[index] == *answer && differs[index]) ++suspicions[index].right;
            }
            std::erase_if(suspicions, [](const Suspicion& one) { return one.wrong > one.right; });
            if (suspicions.empty()) return;
        }
    }

    std::optional<Count> ask(const Node& node, Count likely_nodes) {
        try {
            return counters_.suspect.perft(node, depth_, likely_nodes).total;
        } catch (const EngineFailure&) {
            has_failed_ = true;
        } catch (const CannotAsk&) {
            // Another position will do.
        }
        return std::nullopt;
    }

    const CounterPair& counters_;
    const Generator& generator_;
    const Divergence& divergence_;
    const int depth_;
    bool has_failed_ = false;
};

}  // namespace

std::string likely_bug(const CounterPair& counters, const Divergence& divergence) {
    const Contrast& contrast = divergence.contrast;
    if (contrast.expected == contrast.actual || contrast.expected > most_nodes_named) return "";
    return BugNamer(counters, divergence).name();
}

}  // namespace legwork::harness
