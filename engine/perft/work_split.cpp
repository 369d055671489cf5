#include "engine/perft/work_split.hpp"

#include "engine/referee/counter.hpp"

namespace legwork {
namespace {

/// Subtrees of one ply differ in size many times over, so each thread needs many.
constexpr std::size_t tasks_per_thread = 64;

}  // namespace

std::vector<Task> split_work(const Generator& generator, const Position& root,
                             const MoveList& root_moves, int depth, int threads) {
    std::vector<Task> tasks;
    for (const Move& move : root_moves) tasks.push_back({tasks.size(), {move}});
    const std::size_t wanted = threads > 1 ? tasks_per_thread * threads : 0;
    // That many plies are counted at once, so a smaller task would cost more than it saves.
    const int least_task_depth = generator.counting().method >= CountingMethod::bit_slicing ? 3 : 2;
    Position position = root;
    for (int left = depth - 1; left > least_task_depth && tasks.size() < wanted; --left) {
        std::vector<Task> deeper;
        for (const Task& task : tasks) {
            for (const Move& move : task.line) generator.play(position, move);
            for (const Move& move : generator.legal_moves(position)) {
                deeper.emplace_back(task).line.push_back(move);
            }
            for (std::size_t ply = 0; ply < task.line.size(); ++ply) position.undo();
        }
        tasks = std::move(deeper);
    }
    return tasks;
}

}  // namespace legwork
