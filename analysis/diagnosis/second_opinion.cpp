#include "analysis/diagnosis/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/counting/generator_counter.hpp"
#include "analysis/diagnosis/drill_down.hpp"

namespace legwork {
namespace {

/// A recount has no hash table, so it is for counts that take seconds at most.
constexpr Count largest_recount = 1'000'000'000;

// The reference generator is slow, so it rechecks a wrong count only within these numbers of nodes:
// for one case, for all of a worker's cases, and for each case once those are spent.
constexpr Count recheck_for_a_case = 5'000'000;
constexpr Count recheck_for_a_worker = 30'000'000;
constexpr Count smallest_recheck = 10'000;

bool policy_gives_expected(const PlannedCase& planned, DuplicatePolicy policy,
                           const Mismatch& mismatch, StopToken stop) {
    const Rules& rules = *planned.variant->rules();
    const auto may_duplicate = [](const TypeRules& type) {
        return type.sides[white].may_duplicate || type.sides[black].may_duplicate;
    };
    if (std::ranges::none_of(rules.types, may_duplicate)) return false;
    PlannedCase other = planned;
    other.variant = std::make_shared<Variant>(compile_rules(rules.name, rules.definition, {policy}),
                                              planned.variant->origin());
    const Position position = other.position();
    // Paths multiply with each ply: give up as soon as the tree outgrows the limit.
    Count previous = 1;
    Count nodes = 1;
    for (int depth = 1; depth <= mismatch.depth && nodes != 0; ++depth) {
        if (nodes * nodes / previous > 2 * largest_recount) return false;
        previous = std::exchange(
            nodes, perft(other.variant->generator(), position, depth, {.stop = stop.flag}));
    }
    return nodes == mismatch.expected;
}

}  // namespace

/// Returns the greatest depth up to `wanted` that the reference generator can afford, and books it.
int SecondOpinion::affordable_depth(Counter& fast, const Node& node, int wanted) {
    const Count left = recheck_for_a_worker - std::min(nodes_rechecked_, recheck_for_a_worker);
    const Count limit = nodes_rechecked_ + std::clamp(left, smallest_recheck, recheck_for_a_case);
    int depth = 0;
    for (; depth < wanted; ++depth) {
        const Count nodes = fast.total(node, depth + 1).value().total;
        if (nodes_rechecked_ + nodes > limit) break;
        nodes_rechecked_ += nodes;
    }
    return depth;
}

void SecondOpinion::explain(const PlannedCase& planned, const Mismatch& mismatch,
                            std::vector<reports::Finding>& findings) {
    std::vector<std::string>& notes = findings.back().notes;
    const bool has_too_few = mismatch.actual < mismatch.expected;
    if (policy_gives_expected(planned,
                              has_too_few ? DuplicatePolicy::count : DuplicatePolicy::merge,
                              mismatch, stop_)) {
        notes.emplace_back(
            has_too_few
                ? "The expected number is what counting duplicates gives: each path of a move is "
                  "counted. If that is meant, give the variant 'duplicates: count'."
                : "The expected number is what merging duplicates gives: each move is counted "
                  "once. "
                  "If that is meant, give the variant 'duplicates: merge'.");
        return;
    }
    GeneratorCounter fast(planned.variant->generator(), stop_);
    if (fast.generator().kind() != GeneratorKind::fast) return;
    const Node node = planned.node();
    const int depth = affordable_depth(fast, node, mismatch.depth);
    if (depth == 0) return;
    GeneratorCounter reference(planned.variant->generator(GeneratorKind::reference), stop_);
    const ReferenceAndEngine generators{.generator = reference.generator(),
                                        .reference = reference,
                                        .engine = fast,
                                        .stop = stop_,
                                        .reference_name = "the reference generator",
                                        .engine_name = "legwork's fast generator"};
    std::vector<reports::Finding> causes = drill_down(generators, node, depth);
    if (!causes.empty()) {
        causes.front().notes.emplace_back("This is a fault in legwork. Please report it.");
        findings.push_back(std::move(causes.front()));
    } else if (depth == mismatch.depth) {
        notes.emplace_back(
            "Both of legwork's generators give this count, so check the expected "
            "number, the position and the variant's rules.");
    } else {
        notes.push_back(
            fmt::format("Both of legwork's generators agree at depth {}. To check depth "
                        "{} too, run again with the other --generator.",
                        depth, mismatch.depth));
    }
}

}  // namespace legwork
