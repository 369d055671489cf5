#include "analysis/counting/perft_source.hpp"

#include "analysis/counting/stopwatch.hpp"
#include "harness/system/stop.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {

Node Node::after(const Move& move) const {
    Node child = *this;
    child.line.push_back(move);
    return child;
}

Position Node::position(const Generator& generator) const {
    Position reached = root;
    for (const Move& move : line) generator.play(reached, move);
    return reached;
}

std::vector<std::string> Node::spelt_line(const Generator& generator) const {
    std::vector<std::string> texts;
    Position reached = root;
    for (const Move& move : line) {
        texts.push_back(spell(reached, move));
        generator.play(reached, move);
    }
    return texts;
}

PerftAnswer GeneratorSource::perft(const Node& node, int depth, Count /*likely_nodes*/) {
    const Position position = node.position(generator_);
    PerftAnswer answer;
    const Stopwatch clock;
    std::vector<MoveCount> counts = divide(generator_, position, depth, {.stop = &stop_flag()});
    answer.seconds = clock.seconds();
    for (MoveCount& count : counts) {
        answer.total = checked_sum(answer.total, count.nodes);
        answer.moves.push_back({std::move(count.text), count.nodes});
    }
    return answer;
}

}  // namespace legwork::harness
