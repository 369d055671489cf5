#include "analysis/positions/exploration.hpp"

#include <algorithm>

namespace legwork {

Exploration::Exploration(const Generator& generator, const Position& start, std::uint64_t seed)
    : generator_(generator), sketcher_(generator, start, seed) {}

std::optional<Node> Exploration::next_sketch() {
    if (seen_.empty() || sketcher_.below(4) == 0) return sketcher_.fresh();
    // Situations that were found late are chosen more often, since they are the rare ones.
    const std::size_t place =
        std::max(sketcher_.below(seen_.size()), sketcher_.below(seen_.size()));
    const std::vector<std::size_t>& examples = examples_[seen_[place]];
    return sketcher_.varied(kept_[examples[sketcher_.below(examples.size())]].sketch);
}

const ExploredPosition* Exploration::consider(std::optional<Node> sketch) {
    constexpr std::size_t examples_of_each = 3;
    const auto is_wanted = [&](const Situation& situation) {
        const auto known = examples_.find(situation);
        return known == examples_.end() || known->second.size() < examples_of_each;
    };
    const auto situations = [&] {
        Position position = sketch->position(generator_);
        return situations_in(generator_, position);
    };
    // A variant without check or special moves has no situations, but still needs some positions.
    constexpr std::size_t least_kept = 40;
    if (!sketch || (kept_.size() >= least_kept && std::ranges::none_of(situations(), is_wanted)))
        return nullptr;
    sketch = sketcher_.as_read(*sketch);
    if (!sketch) return nullptr;
    const ExploredPosition& found = kept_.emplace_back(ExploredPosition{*sketch, situations()});
    for (const Situation& situation : found.situations) {
        if (!examples_.contains(situation)) seen_.push_back(situation);
        if (is_wanted(situation)) examples_[situation].push_back(kept_.size() - 1);
    }
    return &found;
}

}  // namespace legwork
