#include "analysis/mutants/mutant_score.hpp"

#include <algorithm>

#include "analysis/positions/exploration.hpp"
#include "analysis/positions/shrink.hpp"
#include "analysis/positions/steered_play.hpp"
#include "engine/referee/referee.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"

namespace legwork {
namespace {

/// The first limit is for all situations of a variant together, the second for each other mutant.
constexpr std::size_t most_positions_surveyed = 10'000;
constexpr Count most_nodes_recounted = 3'000'000;

constexpr int exploring_steps = 20'000;
constexpr int sketches_with_state = 3'000;
constexpr int positions_from_play = 200;
/// These limit the count of a witness, and the sum of the counts that are tried for one mutant.
constexpr Count most_witness_nodes = 200'000;
constexpr Count most_nodes_for_a_mutant = 1'000'000;
/// What it costs to set up a count, in nodes.
constexpr Count nodes_of_a_try = 1'000;

bool has_state(const Position& position) {
    return !(position.castlers() | position.gates()).empty() ||
           position.turn().en_passant_victim != no_square;
}

/// A seeded search for small positions that expose mutants.
class WitnessSearch {
public:
    WitnessSearch(const Generator& generator, const Position& start, std::uint64_t seed,
                  StopToken stop)
        : generator_(generator), start_(start), stop_(stop) {
        Exploration exploration(generator, start, seed);
        for (int step = 0; step < exploring_steps; ++step) {
            stop.throw_if_requested();
            exploration.step();
        }
        for (const auto& [sketch, situations] : exploration.kept()) {
            const Position position = sketch.position(generator);
            samples.push_back({write_fen(position), {situations.begin(), situations.end()}});
            add(sketch.root);
            add(position);
        }
        add_positions_with_state(seed + 1);
        SteeredPlay play(generator, start, seed);
        for (int played = 0; played < positions_from_play; ++played) add(play.next());
        std::ranges::stable_sort(candidates_, {}, [](const Candidate& one) {
            return (one.position.squares(white) | one.position.squares(black)).size();
        });
    }

    /// Returns a position that exposes the mutant, if the search has one.
    std::optional<MutantWitness> witness_of(const Mutant& mutant) {
        Count spent = 0;
        // All candidates are first tried at depth 1, which exposes most mutants and costs little.
        for (const bool is_deep : {false, true}) {
            for (auto& [position, counts] : candidates_) {
                stop_.throw_if_requested();
                if (spent > most_nodes_for_a_mutant) break;
                const int deepest =
                    std::min(mutant.distinguishing_depth(position), is_deep ? max_perft_depth : 1);
                for (int depth = is_deep ? 2 : 1; depth <= deepest; ++depth) {
                    while (std::ssize(counts) < depth)
                        counts.push_back(perft(generator_, position,
                                               static_cast<int>(counts.size()) + 1,
                                               {.stop = stop_.flag}));
                    const Count nodes = counts[depth - 1];
                    if (nodes > most_witness_nodes) break;
                    if (is_deep) spent += std::max(nodes, nodes_of_a_try);
                    if (mutant.miscounts(position, depth, nodes, stop_))
                        return MutantWitness{write_fen(position), depth};
                }
            }
        }
        return std::nullopt;
    }

    /// Removes the pieces that a deep witness does not need, since slow engines get only small
    /// counts.
    [[nodiscard]] MutantWitness shrunk(const Mutant& mutant, const MutantWitness& witness) const {
        if (witness.depth <= 2) return witness;
        const Position whole = reread_fen(generator_.rules(), witness.fen, start_.chess960());
        const auto checkers = [&](const Position& position) {
            return generator_.referee().checkers(position, position.side());
        };
        const auto still_exposes = [&](const Position& smaller) {
            // A check that appears because a piece is taken away perhaps cannot arise in play.
            if (!has_plain_fen(smaller) || !(checkers(smaller) - checkers(whole)).empty())
                return false;
            const Count nodes = perft(generator_, smaller, witness.depth);
            return nodes <= most_witness_nodes &&
                   mutant.miscounts(smaller, witness.depth, nodes, stop_);
        };
        return {write_fen(shrink_position(generator_, whole, still_exposes)), witness.depth};
    }

    /// Positions with rare situations. Each exposes the mutants of its situations at depth 1.
    std::vector<Sample> samples;

private:
    struct Candidate {
        Position position;
        std::vector<Count> counts;  // by the right rules, from depth 1, as far as they were needed
    };

    void add(const Position& position) {
        if (!has_plain_fen(position) || !fens_.insert(write_fen(position)).second) return;
        if (std::optional<Position> read = through_fen(position))
            candidates_.push_back({std::move(*read)});
    }

    /// A right that is wrongly kept or lost shows only in a deep count, which needs few other
    /// pieces.
    void add_positions_with_state(std::uint64_t seed) {
        constexpr std::size_t most_varied = 200;
        Sketcher sketcher(generator_, start_, seed);
        std::vector<Node> sketches;
        for (int tried = 0; tried < sketches_with_state; ++tried) {
            std::optional<Node> sketch =
                sketches.size() < most_varied || tried % 3 == 0
                    ? sketcher.fresh()
                    : sketcher.varied(sketches[sketcher.below(sketches.size())]);
            if (sketch && tried % 20 == 0) {
                sketch->line.clear();
                Position& root = sketch->root;
                for (const Colour colour : colours) {
                    for (const Square square :
                         root.squares(colour) - root.castlers() - root.gates()) {
                        if (start_.count(root.at(square)) != 1) root.remove(square);
                    }
                }
            }
            if (!sketch || !has_state(sketch->position(generator_))) continue;
            if (sketch = sketcher.as_read(*sketch); !sketch) continue;
            add(sketch->position(generator_));
            sketches.push_back(std::move(*sketch));
        }
    }

    const Generator& generator_;
    const Position& start_;
    StopToken stop_;
    std::set<std::string> fens_;
    std::vector<Candidate> candidates_;
};

/// One count of one case.
struct StatedCount {
    std::shared_ptr<const Node> node;
    int depth = 1;
    Count nodes = 0;
};

/// Returns the counts that the cases state within the budget, the smallest first.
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

bool is_caught(const Mutant& mutant, const std::vector<StatedCount>& counts, StopToken stop) {
    Count spent = 0;
    for (const auto& [node, depth, nodes] : counts) {
        if (!mutant.may_differ(node->root)) continue;
        if ((spent += nodes) > most_nodes_recounted) break;
        if (mutant.count(node->root, node->line, depth, stop).value_or(nodes) != nodes) return true;
    }
    return false;
}

}  // namespace

MutantScore score_against_mutants(const Generator& generator, const Position& start,
                                  std::span<const PlannedCase> cases, const Budget& budget,
                                  std::uint64_t seed, StopToken stop) {
    const Rules& rules = start.rules();
    WitnessSearch search(generator, start, seed, stop);
    const std::vector<StatedCount> counts = stated_counts(cases, budget);

    // A mutant that only omits moves, or only adds some, changes each count in whose last ply it
    // errs.
    Coverage coverage(std::move(search.samples));
    MutantScore score{.mutants = coverage.missing()};
    std::size_t positions_left = most_positions_surveyed + cases.size();
    const auto surveyor = [&](Position& position) {
        stop.throw_if_requested();
        return situations_in(generator, position);
    };
    for (const StatedCount& count : counts) {
        Position position = count.node->position(generator);
        coverage.strike_off(generator, position, count.depth - 1, surveyor, positions_left);
    }
    score.survivors = coverage.missing();
    for (const auto& [fen, situations] : coverage.choose_samples()) {
        SuiteHole& hole =
            score.holes.emplace_back(SuiteHole{{fen}, situation_name(situations.front(), rules)});
        for (const Situation& situation : situations)
            hole.mutants.push_back(mistake_in(situation, rules));
    }

    for (const Mutants& family :
         {state_mutants(generator), leg_mutants(rules), key_mutants(rules)}) {
        for (const std::shared_ptr<const Mutant>& mutant : family) {
            const auto catches_it = [&](const SuiteHole& hole) {
                const auto& [fen, depth] = hole.witness;
                const Position position = reread_fen(start.shared_rules(), fen, start.chess960());
                return mutant->miscounts(position, depth, perft(generator, position, depth), stop);
            };
            const std::optional<MutantWitness> witness = search.witness_of(*mutant);
            if (!witness) score.unexposed.push_back(mutant->name());
            if (witness) ++score.mutants;
            if (witness && !is_caught(*mutant, counts, stop)) {
                ++score.survivors;
                auto hole = std::ranges::find_if(score.holes, catches_it);
                if (hole == score.holes.end())
                    hole = score.holes.insert(
                        hole, {search.shrunk(*mutant, *witness), mutant->case_name()});
                hole->mutants.push_back(mutant->name());
            }
            mutant->release_tables();
        }
    }
    return score;
}

}  // namespace legwork
