#include "analysis/diagnosis/small_questions.hpp"

#include "harness/system/stop.hpp"

namespace legwork::harness {

SmallQuestions::SmallQuestions(Generator generator, Position start, std::uint64_t seed,
                               const std::vector<HuntQuestion>& known)
    : generator_(std::move(generator)), start_(std::move(start)), seed_(seed), known_(known) {}

std::optional<HuntQuestion> SmallQuestions::next() {
    constexpr Count nodes_of_a_known_one = 200'000;
    constexpr Count nodes_of_a_built_one = 20'000;
    constexpr int steps_for_a_question = 30;
    constexpr std::size_t steps_to_exhaust = 1000;
    if (has_known_ones()) {
        const HuntQuestion& known = known_[next_known_ % known_.size()];
        return next_known_++ < known_.size() ? known : in_depth(known, nodes_of_a_known_one);
    }
    if (!exploration_ || fruitless_steps_ > steps_to_exhaust) {
        exploration_.emplace(generator_, start_, seed_++);
        fruitless_steps_ = 0;
    }
    for (int step = 0; step < steps_for_a_question; ++step, ++fruitless_steps_) {
        if (const ExploredPosition* found = exploration_->step()) {
            fruitless_steps_ = 0;
            return in_depth({{found->sketch.root, found->sketch.line}}, nodes_of_a_built_one);
        }
    }
    return std::nullopt;
}

HuntQuestion SmallQuestions::in_depth(HuntQuestion question, Count most_nodes) const {
    constexpr int deepest = 5;
    const Position position = question.node.position(generator_);
    int& depth = question.depth;
    while (depth < deepest &&
           perft(generator_, position, depth + 1, {.stop = &stop_flag()}) <= most_nodes)
        ++depth;
    return question;
}

}  // namespace legwork::harness
