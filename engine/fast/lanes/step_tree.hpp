#pragma once

#include <deque>
#include <span>
#include <vector>

#include "engine/fast/lanes/planes.hpp"

namespace legwork::fast {

inline constexpr int max_tree_depth = 64;

/// One move that a path makes if its destination suits. Each promotion choice is one of its own.
struct Landing {
    WordIndex word = word::none;  // the lanes in which the destination suits
    std::uint8_t to = 0;
    Piece arrives;
    std::uint32_t details : 31 = 0;  // its index among the piece's `MoveDetails`; 0 has none
    std::uint32_t promotes : 1 = 0;
};

/// What few moves have.
struct MoveDetails {
    std::vector<Square> victims;  // off the destination
    std::vector<Square> passed;   // where it can then be taken en passant
    std::vector<Square> crossed;  // where the royal piece that makes it may not be attacked
    /// The conditions of earlier paths that make the same move. It counts where none holds.
    std::vector<std::vector<WordIndex>> twins;
    bool crowns = false;  // a piece that is not royal becomes so
    bool trades = false;  // a prize takes a distant one
    bool needs_referee = false;
};

/// A node of a tree: it keeps those of its parent's lanes that pass a test, and may land.
struct Step {
    Landing landing;
    WordIndex test = word::all;
    std::uint8_t depth = 0;
    std::uint32_t size = 1;  // of its subtree, which follows it
};

/// The moves from one square. Paths that begin alike share steps, so a ray is walked once.
struct StepTree {
    const Step* first = nullptr;
    const Step* first_test = nullptr;  // the steps before it are leaps, which test nothing
    const Step* end = nullptr;

    [[nodiscard]] bool empty() const { return first == end; }
    [[nodiscard]] std::span<const Step> steps() const { return {first, end}; }
};

/// Owns the steps of many trees.
using StepStore = std::deque<std::vector<Step>>;

/// Turns moves, each with the words that it tests in walking order, into trees.
class TreeWriter {
public:
    explicit TreeWriter(StepStore& store) : store_(store) {}

    void add(std::span<const WordIndex> tests, const Landing& landing);
    /// The tree of all that was added since the last one.
    [[nodiscard]] StepTree finish();

private:
    static constexpr int no_node = -1;
    struct Node {
        Step step;
        int first_child = no_node;
        int last_child = no_node;
        int sibling = no_node;
    };

    int add_child(int parent, WordIndex test);
    void write_children(int parent, int depth, std::vector<Step>& steps) const;

    StepStore& store_;
    std::vector<Landing> leaps_;
    std::vector<Node> nodes_{1};  // the root comes first
};

}  // namespace legwork::fast
