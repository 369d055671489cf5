#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/counting/perft_source.hpp"
#include "reports/record/result.hpp"

namespace legwork::harness {

/// The name found for each fault so far, by its variant and signature; empty if none fits.
using LikelyBugs = std::map<std::string, std::string>;

/// Two counters of one variant, one of which is taken to be right.
struct CounterPair {
    Generator generator;  // finds the way through the tree, and gives the reasons
    PerftSource& judge;
    PerftSource& suspect;
    Count likely_nodes = 0;  // of the largest count that will be asked for
    std::string judge_name = "legwork";
    std::string suspect_name = "the engine";
    LikelyBugs* likely_bugs = nullptr;  // null where bugs are not to be named

    [[nodiscard]] bool can_hold(const Position& position) const {
        return judge.can_hold(position) && suspect.can_hold(position);
    }
};

/// A move that the suspect lists more or less often than the judge.
struct MoveDifference {
    reports::FindingKind kind = reports::FindingKind::missing;  // or extra, or duplicate
    std::string move;
    Count times_listed = 0;

    friend bool operator==(const MoveDifference&, const MoveDifference&) = default;
};

/// A move that both list, with different counts below it.
struct BranchDifference {
    std::string move;
    std::string previous_move;  // in the suspect's list; empty for its first
};

/// How two answers to one question differ.
struct Contrast {
    Count expected = 0;
    Count actual = 0;
    bool has_move_lists = false;  // both gave one
    std::vector<MoveDifference> moves;
    std::vector<BranchDifference> branches;  // in the suspect's order

    [[nodiscard]] bool differs() const {
        return expected != actual || !moves.empty() || !branches.empty();
    }
};

[[nodiscard]] Contrast contrast_of(const Generator& generator, const Node& node, int depth,
                                   const PerftAnswer& judge, const PerftAnswer& suspect);

/// Asks both.
[[nodiscard]] Contrast contrast_at(const CounterPair& counters, const Node& node, int depth);

}  // namespace legwork::harness
