#pragma once

#include <deque>
#include <optional>

#include "analysis/counting/perft_source.hpp"
#include "analysis/positions/exploration.hpp"

namespace legwork::harness {

struct HuntQuestion {
    Node node;
    int depth = 1;
    bool is_unreachable = false;  // in play
};

/// The small positions of a hunt, each counted as deep as is cheap: rights that are wrongly lost or
/// kept show only after several moves.
class SmallQuestions {
public:
    /// The known positions come first: all at depth 1, and then all again in depth.
    SmallQuestions(Generator generator, Position start, std::uint64_t seed,
                   const std::vector<HuntQuestion>& known);

    [[nodiscard]] bool has_known_ones() const { return next_known_ < 2 * known_.size(); }
    /// Nothing if a short search finds no new position.
    [[nodiscard]] std::optional<HuntQuestion> next();

private:
    [[nodiscard]] HuntQuestion in_depth(HuntQuestion question, Count most_nodes) const;

    Generator generator_;
    Position start_;
    std::uint64_t seed_;
    const std::vector<HuntQuestion>& known_;
    std::size_t next_known_ = 0;
    std::optional<Exploration> exploration_;
    std::size_t fruitless_steps_ = 0;
};

}  // namespace legwork::harness
