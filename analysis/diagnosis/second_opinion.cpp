#include "analysis/diagnosis/second_opinion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/diagnosis/records.hpp"
#include "analysis/suite/expectations.hpp"

namespace legwork::harness {
namespace {

/// A recount has no hash, so it is for counts that take seconds at most.
constexpr Count largest_recount = 1'000'000'000;

bool has_duplicating_piece(const Rules& rules) {
    return std::any_of(rules.types.begin(), rules.types.end(), [](const TypeRules& type) {
        return type.sides[white].may_duplicate || type.sides[black].may_duplicate;
    });
}

bool policy_gives_expected(const Trial& trial, DuplicatePolicy policy, const Mismatch& mismatch,
                           const PerftOptions& options) {
    const Rules& rules = *trial.variant->rules();
    Trial other = trial;
    other.variant = std::make_shared<Variant>(compile_rules(rules.name, rules.definition, {policy}),
                                              trial.variant->origin());
    const Generator generator = other.variant->generator();
    const Position position = other.position();
    // Paths multiply with each ply: give up as soon as the tree outgrows the limit.
    Count previous = 1;
    Count nodes = 1;
    for (int depth = 1; depth <= mismatch.depth && nodes != 0; ++depth) {
        if (nodes * nodes / previous > 2 * largest_recount) return false;
        previous = std::exchange(nodes, perft(generator, position, depth, options));
    }
    return nodes == mismatch.expected;
}

NodesByMove divided(const NamedGenerator& named, int depth, const PerftOptions& options) {
    NodesByMove nodes;
    for (const MoveCount& move : divide(named.generator, named.position, depth, options)) {
        nodes[move.text] += move.nodes;
    }
    return nodes;
}

std::optional<std::string> move_only_in(const NodesByMove& these, const NodesByMove& those) {
    for (const auto& [move, nodes] : these) {
        if (!those.contains(move)) return move;
    }
    return std::nullopt;
}

reports::Finding descend_to_disagreement(NamedGenerator& first, NamedGenerator& second, int depth,
                                         const PerftOptions& options) {
    using reports::FindingKind;
    const auto found = [&](FindingKind kind, const std::string& move, const std::string& what) {
        return finding_at(first.position, kind, move,
                          fmt::format("The generators disagree: the {} one {}, unlike the {} one.",
                                      first.name, what, second.name));
    };
    const NodesByMove ours = divided(first, depth, options);
    const NodesByMove theirs = divided(second, depth, options);
    if (const auto move = move_only_in(theirs, ours)) {
        return found(FindingKind::missing, *move, "lacks the move " + *move);
    }
    if (const auto move = move_only_in(ours, theirs)) {
        return found(FindingKind::extra, *move, "has the move " + *move);
    }
    const auto differing = std::mismatch(ours.begin(), ours.end(), theirs.begin()).first;
    if (differing == ours.end()) {
        return found(
            FindingKind::count, "",
            fmt::format("has a total at depth {} that is not the sum of its moves", depth));
    }
    const std::string& move = differing->first;
    if (depth == 1) {
        return found(FindingKind::duplicate, move,
                     fmt::format("has the move {} {} times", move, to_string(differing->second)));
    }
    for (NamedGenerator* named : {&first, &second}) {
        const Generator& generator = named->generator;
        generator.play(named->position, generator.find_move(named->position, move).value());
    }
    reports::Finding finding = descend_to_disagreement(first, second, depth - 1, options);
    finding.path.insert(finding.path.begin(), move);
    return finding;
}

}  // namespace

std::optional<std::string> duplicates_explanation(const Trial& trial, const Mismatch& mismatch,
                                                  const PerftOptions& options) {
    if (!has_duplicating_piece(*trial.variant->rules())) return std::nullopt;
    if (mismatch.expected > mismatch.actual) {
        if (!policy_gives_expected(trial, DuplicatePolicy::count, mismatch, options)) return {};
        return "The expected number is what counting duplicates gives: each path of a move is "
               "counted. If that is meant, give the variant 'duplicates: count'.";
    }
    if (!policy_gives_expected(trial, DuplicatePolicy::merge, mismatch, options)) return {};
    return "The expected number is what merging duplicates gives: each move is counted once. If "
           "that is meant, give the variant 'duplicates: merge'.";
}

std::optional<reports::Finding> find_disagreement(NamedGenerator first, NamedGenerator second,
                                                  int depth, const PerftOptions& options) {
    if (perft(first.generator, first.position, depth, options) ==
        perft(second.generator, second.position, depth, options)) {
        return std::nullopt;
    }
    return descend_to_disagreement(first, second, depth, options);
}

}  // namespace legwork::harness
