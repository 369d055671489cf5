#include "legwork/perft.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/parallel.hpp"
#include "engine/perft/request.hpp"
#include "engine/perft/search.hpp"
#include "engine/perft/symmetries.hpp"
#include "engine/perft/work_split.hpp"

namespace legwork {
namespace {

/// Returns none unless the count is likely to take much longer than their proof.
std::vector<Symmetry> useful_symmetries(const Generator& generator, Position& position, int depth,
                                        const PerftOptions& options) {
    constexpr double many_nodes = 1e8;
    constexpr int many_plies = 9;
    if (!options.hash || depth < 3) return {};
    const auto moves = static_cast<double>(generator.counter().moves(position));
    if (depth < many_plies && std::pow(moves, depth) < many_nodes) return {};
    return symmetries_at(position);
}

/// What one thread counts with. The alignment keeps threads off each other's cache lines.
struct alignas(128) PerftWorker {
    PerftSearch search;
    Position position;
};

}  // namespace

std::shared_ptr<CountTable> make_count_table(std::size_t megabytes) {
    return std::make_shared<CountTable>(megabytes);
}

Count perft(const Generator& generator, const Position& position, int depth,
            const PerftOptions& options) {
    check_request(generator, position, depth, 0);
    Position copy = position;
    if (options.threads <= 1 || depth <= 3) {
        const std::vector<Symmetry> symmetries = useful_symmetries(generator, copy, depth, options);
        return PerftSearch(generator, options, symmetries).count(copy, depth);
    }
    Count total = 0;
    for (const MoveCount& count : divide(generator, position, depth, options))
        total = checked_sum(total, count.nodes);
    return total;
}

std::vector<MoveCount> divide(const Generator& generator, const Position& position, int depth,
                              const PerftOptions& options) {
    check_request(generator, position, depth, 1);
    Position copy = position;
    const MoveList moves = generator.legal_moves(copy);
    std::vector<MoveCount> counts;
    counts.reserve(moves.size());
    for (const Move& move : moves) counts.push_back({move, spell(position, move)});
    const std::vector<Task> tasks = split_work(generator, position, moves, depth, options.threads);
    const std::vector<Symmetry> symmetries = useful_symmetries(generator, copy, depth, options);
    std::vector<Count> by_task(tasks.size());
    // A ply or two takes less time than it does to start a thread.
    const int threads = depth <= 2 ? 1 : std::max(options.threads, 1);
    std::vector<std::optional<PerftWorker>> workers(std::min<std::size_t>(threads, tasks.size()));
    const auto count_task = [&](std::size_t index, std::size_t worker) {
        throw_if_stopped(options);
        if (!workers[worker])
            workers[worker].emplace(PerftWorker{{generator, options, symmetries}, position});
        auto& [search, own] = *workers[worker];
        const MoveList& line = tasks[index].line;
        for (const Move& move : line) generator.play(own, move);
        by_task[index] = search.count(own, depth - static_cast<int>(line.size()));
        for (std::size_t ply = 0; ply < line.size(); ++ply) own.undo();
    };
    for_each_in_parallel(tasks.size(), threads, count_task, [&](std::size_t index) {
        Count& nodes = counts[tasks[index].root_move].nodes;
        nodes = checked_sum(nodes, by_task[index]);
    });
    return counts;
}

}  // namespace legwork
