#include "analysis/counting/generator_counter.hpp"

#include "analysis/counting/stopwatch.hpp"

namespace legwork {

std::shared_ptr<CountTable> HashTables::table_for(const std::shared_ptr<const Rules>& rules) {
    if (megabytes_ == 0) return nullptr;
    const std::lock_guard lock(mutex_);
    std::shared_ptr<CountTable> table = tables_[rules].lock();
    if (!table) tables_[rules] = table = make_count_table(megabytes_);
    return table;
}

std::optional<std::string> GeneratorCounter::prepare(const Variant& variant,
                                                     const Position& /*position*/) {
    if (generator_ && generator_->rules() == variant.rules()) return std::nullopt;
    // The old tables are freed before the new ones are allocated.
    generator_.reset();
    options_.hash.reset();
    if (tables_) options_.hash = tables_->table_for(variant.rules());
    generator_ = variant.generator(kind_);
    return std::nullopt;
}

Answer GeneratorCounter::divide(const Node& node, int depth, Count /*likely_nodes*/) {
    const Position position = node.position(generator());
    const Stopwatch clock;
    std::vector<MoveCount> counts = legwork::divide(generator(), position, depth, options_);
    Divide answer{.seconds = clock.seconds()};
    for (MoveCount& count : counts) {
        answer.total = checked_sum(answer.total, count.nodes);
        answer.moves.push_back({std::move(count.text), count.nodes});
    }
    return answer;
}

Answer GeneratorCounter::total(const Node& node, int depth, Count /*likely_nodes*/) {
    const Position position = node.position(generator());
    const Stopwatch clock;
    const Count nodes = perft(generator(), position, depth, options_);
    return Divide{.total = nodes, .seconds = clock.seconds()};
}

}  // namespace legwork
