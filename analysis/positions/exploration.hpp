#pragma once

#include <deque>
#include <map>

#include "analysis/positions/situation.hpp"
#include "analysis/positions/sketcher.hpp"

namespace legwork {

struct ExploredPosition {
    Node sketch;
    Situations situations;  // at the end of the sketch's line
};

/// A search for small positions in which moves are in rare situations. As a fuzzer does, it keeps
/// each position that shows something seldom seen, and varies those.
class Exploration {
public:
    Exploration(const Generator& generator, const Position& start, std::uint64_t seed);

    /// Tries one more position. Returns the position if it is kept, and otherwise null.
    const ExploredPosition* step() { return consider(next_sketch()); }

    /// These are the two halves of `step`. The second is the slower.
    [[nodiscard]] std::optional<Node> next_sketch();
    const ExploredPosition* consider(std::optional<Node> sketch);

    [[nodiscard]] const std::deque<ExploredPosition>& kept() const { return kept_; }

private:
    Generator generator_;
    Sketcher sketcher_;
    std::deque<ExploredPosition> kept_;
    std::map<Situation, std::vector<std::size_t>> examples_;  // indices into `kept_`
    std::vector<Situation> seen_;
};

}  // namespace legwork
