#include "analysis/mutants/witnesses.hpp"

#include <algorithm>

#include "analysis/positions/exploration.hpp"
#include "analysis/positions/steered_play.hpp"
#include "engine/referee/referee.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"

namespace legwork::inline analysis {
namespace {

constexpr int exploring_steps = 20'000;
constexpr int sketches_with_state = 3'000;
constexpr int positions_from_play = 200;
/// The largest count of a witness, and of all that are tried for one mutant.
constexpr Count most_witness_nodes = 200'000;
constexpr Count most_nodes_for_a_mutant = 1'000'000;
/// What it costs to set up a count, in nodes.
constexpr Count nodes_of_a_try = 1'000;

class WitnessSearch {
public:
    WitnessSearch(const Generator& generator, StopToken stop)
        : generator_(generator), stop_(stop) {}

    void add(const Position& position) {
        const std::string fen = write_plain_fen(position);
        if (fen != write_fen(position) || !fens_.insert(fen).second) return;
        candidates_.push_back({reread_fen(position.shared_rules(), fen, position.chess960())});
    }

    /// The smallest positions are tried first.
    void sort() {
        std::ranges::stable_sort(candidates_, {}, [](const Candidate& one) {
            return (one.position.squares(white) | one.position.squares(black)).size();
        });
    }

    std::optional<MutantWitness> witness_of(const Mutant& mutant) {
        Count spent = 0;
        // First all at depth 1, which shows most mutants and costs little.
        for (const bool is_deep : {false, true}) {
            for (Candidate& candidate : candidates_) {
                stop_.throw_if_requested();
                if (spent > most_nodes_for_a_mutant) break;
                const int deepest = std::min(mutant.telling_depth(candidate.position),
                                             is_deep ? max_perft_depth : 1);
                for (int depth = is_deep ? 2 : 1; depth <= deepest; ++depth) {
                    const Count nodes = count(candidate, depth);
                    if (nodes > most_witness_nodes) break;
                    if (is_deep) spent += std::max(nodes, nodes_of_a_try);
                    if (mutant.count(candidate.position, {}, depth, stop_).value_or(nodes) != nodes)
                        return MutantWitness{write_fen(smallest(mutant, candidate.position, depth)),
                                             depth};
                }
            }
        }
        return std::nullopt;
    }

private:
    struct Candidate {
        Position position;
        std::vector<Count> counts;  // from depth 1
    };

    /// Without the pieces that it does not need, since a slow engine is given only small counts.
    [[nodiscard]] Position smallest(const Mutant& mutant, Position position, int depth) const {
        const auto adopt = [&](const Position& smaller) {
            try {
                Position read = read_fen(generator_.rules(), write_plain_fen(smaller),
                                         {.chess960 = smaller.chess960()});
                const Count nodes = perft(generator_, read, depth);
                if (nodes <= most_witness_nodes &&
                    mutant.count(read, {}, depth, stop_).value_or(nodes) != nodes)
                    position = std::move(read);
            } catch (const InputError&) {
                // That piece shields a king.
            }
        };
        for (const Colour colour :
             depth > 2 ? std::span<const Colour>(colours) : std::span<const Colour>()) {
            for (const PieceType type :
                 position.types_in_hand(colour) - position.rules().royals[colour]) {
                Position smaller = position;
                smaller.add_to_hand({colour, type}, -smaller.in_hand({colour, type}));
                adopt(smaller);
            }
            const SquareSet commoners = position.squares(colour) -
                                        position.squares(colour, position.rules().royals[colour]);
            for (const Square square : commoners) {
                Position smaller = position;
                smaller.remove(square);
                if (square == smaller.turn().en_passant_victim) continue;
                const Referee& referee = generator_.referee();
                if ((referee.checkers(smaller, smaller.side()) -
                     referee.checkers(position, smaller.side()))
                        .empty())
                    adopt(smaller);
            }
        }
        return position;
    }

    Count count(Candidate& candidate, int depth) const {
        while (std::ssize(candidate.counts) < depth) {
            candidate.counts.push_back(perft(generator_, candidate.position,
                                             static_cast<int>(candidate.counts.size()) + 1,
                                             {.stop = stop_.flag}));
        }
        return candidate.counts[depth - 1];
    }

    const Generator& generator_;
    StopToken stop_;
    std::set<std::string> fens_;
    std::vector<Candidate> candidates_;
};

bool has_state(const Position& position) {
    return !(position.castlers() | position.gates()).empty() ||
           position.turn().en_passant_victim != no_square;
}

/// A right that is wrongly kept or lost shows only in a deep count, which needs few other pieces.
void add_positions_with_state(const Generator& generator, const Position& start, std::uint64_t seed,
                              WitnessSearch& search) {
    constexpr std::size_t most_varied = 200;
    Sketcher sketcher(generator, start, seed + 1);
    std::vector<Sketch> sketches;
    for (int tried = 0; tried < sketches_with_state; ++tried) {
        std::optional<Sketch> sketch =
            sketches.size() < most_varied || tried % 3 == 0
                ? sketcher.fresh()
                : sketcher.varied(sketches[sketcher.below(sketches.size())]);
        if (sketch && tried % 20 == 0) {
            sketch->line.clear();
            Position& root = sketch->root;
            for (const Colour colour : colours) {
                for (const Square square : root.squares(colour) - root.castlers() - root.gates()) {
                    if (start.count(root.at(square)) != 1) root.remove(square);
                }
            }
        }
        if (!sketch || !has_state(sketch->position(generator))) continue;
        if (sketch = sketcher.as_read(*sketch); !sketch) continue;
        search.add(sketch->position(generator));
        sketches.push_back(std::move(*sketch));
    }
}

}  // namespace

MutantSearch search_mutants(const Generator& generator, const Position& start, std::uint64_t seed,
                            StopToken stop) {
    Exploration exploration(generator, start, seed);
    for (int step = 0; step < exploring_steps; ++step) {
        stop.throw_if_requested();
        exploration.step();
    }
    MutantSearch found;
    WitnessSearch search(generator, stop);
    for (const auto& [sketch, situations] : exploration.kept()) {
        const Position position = sketch.position(generator);
        found.positions.push_back({write_fen(position), situations});
        search.add(sketch.root);
        search.add(position);
    }
    add_positions_with_state(generator, start, seed, search);
    SteeredPlay play(generator, start, seed);
    for (int played = 0; played < positions_from_play; ++played) search.add(play.next());
    search.sort();

    const Rules& rules = *generator.rules();
    for (const Mutants& family :
         {state_mutants(generator), leg_mutants(rules), key_mutants(rules)}) {
        for (const std::shared_ptr<const Mutant>& mutant : family) {
            if (std::optional<MutantWitness> witness = search.witness_of(*mutant)) {
                found.others.push_back({mutant, std::move(*witness)});
            } else {
                found.untold.push_back(mutant->name());
            }
            mutant->release_tables();
        }
    }
    return found;
}

}  // namespace legwork::inline analysis
