#pragma once

#include <span>

#include "analysis/mutants/witnesses.hpp"
#include "analysis/suite/planned_case.hpp"

namespace legwork::inline analysis {

/// The largest count of a run at quick depth.
inline constexpr Count quick_depth_nodes = 1'000'000;

/// A position to add, and the mutants that only it would catch.
struct SuiteHole {
    MutantWitness witness;
    std::vector<std::string> mutants;  // the rarest first
};

struct MutantScore {
    std::size_t mutants = 0;  // that some position tells from the rules
    std::vector<SuiteHole> holes;
    std::vector<std::string> untold;  // not among `mutants`

    [[nodiscard]] std::size_t survivors() const;
};

/// Which mutants would pass the cases, all of the variant of `start`, within the budget. Large
/// trees are searched up to a limit, so one that shows only deep in those is taken to pass.
/// The cases must pass by the rules themselves, since a case that fails would catch every mutant.
[[nodiscard]] MutantScore score_against_mutants(const Generator& generator, const Position& start,
                                                std::span<const PlannedCase> cases,
                                                const Budget& budget, std::uint64_t seed,
                                                StopToken stop);

}  // namespace legwork::inline analysis
