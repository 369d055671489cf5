#pragma once

#include <set>
#include <string>
#include <vector>

#include "analysis/mutants/mutant.hpp"

namespace legwork::inline analysis {

/// A position whose count at that depth tells a mutant from the rules.
struct MutantWitness {
    std::string fen;
    int depth = 1;
};

struct WitnessedMutant {
    std::shared_ptr<const Mutant> mutant;
    MutantWitness witness;
};

struct SituationWitness {
    std::string fen;
    std::set<Situation> situations;  // at depth 1
};

/// The mutants of a variant that a seeded search can tell from its rules.
struct MutantSearch {
    std::vector<SituationWitness> positions;
    std::vector<WitnessedMutant> others;
    /// No position was found that shows these. Most play the same game as the rules.
    std::vector<std::string> untold;
};

/// May throw Interrupted.
[[nodiscard]] MutantSearch search_mutants(const Generator& generator, const Position& start,
                                          std::uint64_t seed, StopToken stop);

}  // namespace legwork::inline analysis
