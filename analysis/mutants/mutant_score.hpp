#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/mutants/mutant.hpp"
#include "analysis/positions/coverage.hpp"
#include "analysis/suite/planned_case.hpp"

namespace legwork {

/// By default, a suite is scored by its counts up to this size, which an engine runs quickly.
inline constexpr Count default_scoring_nodes = 1'000'000;

/// A position whose count at that depth exposes a mutant.
struct MutantWitness {
    std::string fen;
    int depth = 1;
};

/// A position to add, and the mutants that pass the suite without it.
struct SuiteHole {
    MutantWitness witness;
    std::string case_name;
    std::vector<std::string> mutants;  // the rarest first
};

struct MutantScore {
    std::size_t mutants = 0;    // that some position exposes
    std::size_t survivors = 0;  // of those, the ones that pass the suite
    std::vector<SuiteHole> holes;
    std::vector<std::string> unexposed;  // most of these play exactly like the right rules
};

/// Finds the mutants that would pass the cases, which are all of the variant of `start`, within the
/// budget. Large trees are searched up to a limit, so a mutant that shows only deep in one
/// survives. The cases must pass by the rules themselves, since a case that fails would catch every
/// mutant.
[[nodiscard]] MutantScore score_against_mutants(const Generator& generator, const Position& start,
                                                std::span<const PlannedCase> cases,
                                                const Budget& budget, std::uint64_t seed,
                                                StopToken stop);

}  // namespace legwork
