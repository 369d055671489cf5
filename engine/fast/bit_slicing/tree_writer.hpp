#pragma once

#include <algorithm>

#include "engine/fast/bit_slicing/step_tree.hpp"

namespace legwork::fast {

/// Turns moves, each with the words that it tests in walking order, into trees.
class TreeWriter {
public:
    explicit TreeWriter(StepStore& store) : store_(store) {}

    void add(std::span<const WordIndex> tests, const Landing& landing) {
        assert(tests.size() < max_tree_depth);
        if (tests.empty()) return leaps_.push_back(landing);
        int node = 0;
        for (const WordIndex test : tests) {
            int child = nodes_[node].first_child;
            while (child != no_node && nodes_[child].step.test != test)
                child = nodes_[child].sibling;
            node = child != no_node ? child : add_child(node, test);
        }
        if (nodes_[node].step.landing.word != word::none) node = add_child(node, word::all);
        nodes_[node].step.landing = landing;
    }

    /// Returns the tree of all that was added since the last call.
    [[nodiscard]] StepTree finish() {
        const std::size_t size = leaps_.size() + nodes_.size() - 1;
        if (size == 0) return {};
        // Trees lie side by side in blocks, which never grow, so that their steps never move.
        constexpr std::size_t block_size = 512;
        if (store_.empty() || store_.back().capacity() - store_.back().size() < size)
            store_.emplace_back().reserve(std::max(size, block_size));
        std::vector<Step>& steps = store_.back();
        const Step* const first = steps.data() + steps.size();
        const StepTree tree{first, first + leaps_.size(), first + size};
        for (const Landing& leap : leaps_) steps.push_back({leap});
        write_children(0, 0, steps);
        leaps_.clear();
        nodes_.assign(1, {});
        return tree;
    }

private:
    static constexpr int no_node = -1;
    struct Node {
        Step step;
        int first_child = no_node;
        int last_child = no_node;
        int sibling = no_node;
    };

    int add_child(int parent, WordIndex test) {
        const int child = static_cast<int>(nodes_.size());
        nodes_.push_back({{.test = test}});
        Node& above = nodes_[parent];
        (above.last_child == no_node ? above.first_child : nodes_[above.last_child].sibling) =
            child;
        above.last_child = child;
        return child;
    }

    void write_children(int parent, int depth, std::vector<Step>& steps) const {
        for (int child = nodes_[parent].first_child; child != no_node;
             child = nodes_[child].sibling) {
            const std::size_t index = steps.size();
            steps.push_back(nodes_[child].step);
            write_children(child, depth + 1, steps);
            steps[index].depth = static_cast<std::uint8_t>(depth);
            steps[index].size = static_cast<std::uint32_t>(steps.size() - index);
        }
    }

    StepStore& store_;
    std::vector<Landing> leaps_;
    std::vector<Node> nodes_{1};  // the root comes first
};

}  // namespace legwork::fast
