#include "analysis/mutants/mutant_score.hpp"

#include <algorithm>

#include "analysis/positions/survey.hpp"
#include "analysis/suite/planned_case.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"

namespace legwork::inline analysis {
namespace {

/// For a variant's situations together, and for each other mutant.
constexpr std::size_t most_positions_surveyed = 10'000;
constexpr Count most_nodes_recounted = 3'000'000;

/// One count of one case.
struct StatedCount {
    std::shared_ptr<const Node> node;
    int depth = 1;
    Count nodes = 0;
};

/// The smallest first.
std::vector<StatedCount> stated_counts(std::span<const PlannedCase> cases, const Budget& budget) {
    std::vector<StatedCount> counts;
    for (const PlannedCase& planned : cases) {
        const auto node = std::make_shared<const Node>(planned.node());
        for (const Expectation& one : expectations(*planned.test, budget)) {
            if (one.depth > 0) counts.push_back({node, one.depth, one.nodes});
        }
    }
    std::ranges::stable_sort(counts, {}, [](const StatedCount& count) {
        return count.depth == 1 ? Count{0} : count.nodes;
    });
    return counts;
}

/// How many witnesses each situation has.
using SituationTally = std::map<Situation, int>;

/// A mutant that only omits moves, or only adds some, changes a count if it is wrong at the last
/// ply of that.
void strike_off_situations(const Generator& generator, Position& position, int depth,
                           SituationTally& open, std::size_t& positions_left, StopToken stop) {
    stop.throw_if_requested();
    if (open.empty() || positions_left == 0) return;
    if (depth == 1) {
        --positions_left;
        for (const MoveInSituation& entry : survey(generator, position))
            open.erase(entry.situation);
        return;
    }
    for (const Move& move : generator.legal_moves(position)) {
        generator.play(position, move);
        strike_off_situations(generator, position, depth - 1, open, positions_left, stop);
        position.undo();
    }
}

bool is_caught(const Mutant& mutant, const std::vector<StatedCount>& counts, StopToken stop) {
    Count spent = 0;
    for (const auto& [node, depth, nodes] : counts) {
        if (!mutant.may_differ(node->root)) continue;
        if ((spent += nodes) > most_nodes_recounted) break;
        if (mutant.count(node->root, node->line, depth, stop).value_or(nodes) != nodes) return true;
    }
    return false;
}

/// Rare situations weigh most, since the common ones come along with almost any position.
SuiteHole close_most(const std::vector<SituationWitness>& positions, const Rules& rules,
                     SituationTally& open) {
    const auto worth = [&](const SituationWitness& position) {
        double sum = 0;
        for (const Situation& situation : position.situations)
            sum += open.contains(situation) ? 1.0 / open.at(situation) : 0;
        return sum;
    };
    const SituationWitness& best = *std::ranges::max_element(positions, {}, worth);
    std::vector<Situation> closed;
    std::ranges::copy_if(best.situations, std::back_inserter(closed),
                         [&](const Situation& situation) { return open.contains(situation); });
    std::ranges::stable_sort(closed, {}, [&](const Situation& one) { return open.at(one); });
    SuiteHole hole{{best.fen}};
    for (const Situation& situation : closed) {
        hole.mutants.push_back(mistake_in(situation, rules));
        open.erase(situation);
    }
    return hole;
}

}  // namespace

std::size_t MutantScore::survivors() const {
    std::size_t sum = 0;
    for (const SuiteHole& hole : holes) sum += hole.mutants.size();
    return sum;
}

MutantScore score_against_mutants(const Generator& generator, const Position& start,
                                  std::span<const PlannedCase> cases, const Budget& budget,
                                  std::uint64_t seed, StopToken stop) {
    MutantSearch search = search_mutants(generator, start, seed, stop);
    const std::vector<StatedCount> counts = stated_counts(cases, budget);
    SituationTally open;
    for (const SituationWitness& position : search.positions) {
        for (const Situation& situation : position.situations) ++open[situation];
    }
    MutantScore score{.mutants = open.size() + search.others.size(),
                      .untold = std::move(search.untold)};

    std::size_t positions_left = most_positions_surveyed + cases.size();
    for (const StatedCount& count : counts) {
        Position position = count.node->position(generator);
        strike_off_situations(generator, position, count.depth, open, positions_left, stop);
    }
    while (!open.empty()) score.holes.push_back(close_most(search.positions, start.rules(), open));

    for (const auto& [mutant, witness] : search.others) {
        const bool has_passed = !is_caught(*mutant, counts, stop);
        const auto is_closed_by = [&, &mutant = mutant](const SuiteHole& hole) {
            const Position position =
                reread_fen(start.shared_rules(), hole.witness.fen, start.chess960());
            const Count nodes = perft(generator, position, hole.witness.depth);
            return mutant->count(position, {}, hole.witness.depth, stop).value_or(nodes) != nodes;
        };
        if (has_passed) {
            const auto hole = std::ranges::find_if(score.holes, is_closed_by);
            (hole != score.holes.end() ? *hole : score.holes.emplace_back(SuiteHole{witness}))
                .mutants.push_back(mutant->name());
        }
        mutant->release_tables();
    }
    return score;
}

}  // namespace legwork::inline analysis
