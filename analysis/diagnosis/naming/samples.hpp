#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "analysis/diagnosis/descent.hpp"
#include "analysis/diagnosis/naming/move_classes.hpp"
#include "analysis/positions/sketcher.hpp"

namespace legwork {

/// The positions of one variant in which claims about an engine are tested.
class SamplePositions {
public:
    SamplePositions(const ReferenceAndEngine& counters, bool chess960);

    /// Returns small nodes that owe nothing to any fault. Some have a line of a few moves.
    [[nodiscard]] const std::vector<Node>& fresh() const { return fresh_; }
    /// Returns the node with a piece or two changed, if the attempt gives a sound position.
    [[nodiscard]] std::optional<Node> like(const Node& node);

    using Test = std::function<bool(Position&, const MoveList& legal)>;

    /// Returns fresh nodes without a line that pass the test.
    [[nodiscard]] std::vector<Node> positions_where(const Test& test);
    /// The same, but if those are few, nodes like `example` follow.
    [[nodiscard]] std::vector<Node> positions_where(const Test& test, const Position& example);
    /// Returns nodes whose line is one move of the class.
    [[nodiscard]] std::vector<Node> moves_in(const MoveClass& moves, const Position& example);

    /// Puts the classes with the most moves in the fresh positions first, but the narrowed last.
    void sort_broadest_first(std::vector<MoveClass>& classes) const;

private:
    struct Listed {
        std::size_t index;  // in `fresh_`
        MoveList legal;
    };

    void add(Node node);
    void add_with_lines(const Node& sketch);

    Generator generator_;
    Sketcher sketcher_;
    std::vector<Node> fresh_;
    std::vector<Listed> without_line_;
    std::size_t moves_ = 0;  // in those together
    std::map<std::vector<int>, int> times_played_;
};

/// Calls `visit` for the node's last position and those below, down to `plies`, until it returns
/// true. Returns whether it did. Gives up in a tree that is too large.
bool any_position_below(const Generator& generator, const Node& node, int plies,
                        const SamplePositions::Test& visit);

/// Returns whether the node's line has a move of the class.
[[nodiscard]] bool line_has(const Generator& generator, const Node& node, const MoveClass& moves);

/// Returns whether a count of the node makes or tries a move of the class.
[[nodiscard]] bool count_has(const Generator& generator, const Node& node, int depth,
                             const MoveClass& moves);

}  // namespace legwork
