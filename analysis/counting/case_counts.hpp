#pragma once

#include <string>
#include <vector>

#include "analysis/counting/divide_diff.hpp"
#include "analysis/counting/generator_counter.hpp"
#include "analysis/suite/planned_case.hpp"

/// Gives cases the counts of legwork's own generator. Any function may throw Interrupted.
namespace legwork {

/// Returns a case in which an engine is sent the node's root and plays its moves.
[[nodiscard]] Case counted_case(const Generator& generator, const Node& node,
                                const std::vector<int>& depths, const std::string& name);

/// Returns the `source` of counts that only legwork's reference generator has confirmed.
[[nodiscard]] const char* own_source(const Variant& variant);

struct CountedDepth {
    int depth = 0;
    Count nodes = 1;
};

/// Returns the deepest count within both limits, or else `deepest`, which is already known.
[[nodiscard]] CountedDepth deepest_within(const Generator& generator, const Position& position,
                                          int most_depth, Count most_nodes, StopToken stop = {},
                                          CountedDepth deepest = {});

/// Makes all that the case expects at that depth agree with the divide. Returns a line of text for
/// each change.
std::vector<std::string> set_expectation(Case& test, int depth, const Divide& divide);

/// Returns how the divide differs from what a case expects, in its total and in any stated moves.
[[nodiscard]] DivideDiff diff_against(const Expectation& expected, const Divide& divide);

/// Returns a count for each depth from 1 that the budget allows, and to `least_depth` in any case.
/// The budget must limit the depth. Its nodes do not limit the first two plies, since only the
/// second ply shows what a move has done.
[[nodiscard]] std::vector<ExpectedCount> counts_within(GeneratorCounter& counter,
                                                       const PlannedCase& planned,
                                                       const Budget& budget, int least_depth);

/// Returns whether something that the case expects within the budget is no longer true.
[[nodiscard]] bool is_stale(GeneratorCounter& counter, const PlannedCase& planned,
                            const Budget& budget);

/// Brings all counts and move lists of `test` up to date. Returns a line of text for each change.
std::vector<std::string> recount(GeneratorCounter& counter, Case& test,
                                 std::shared_ptr<const Variant> variant);

}  // namespace legwork
