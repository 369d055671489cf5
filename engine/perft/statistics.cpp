#include "engine/perft/statistics.hpp"

#include "engine/core/parallel.hpp"
#include "engine/perft/work_split.hpp"
#include "engine/referee/referee.hpp"

namespace legwork {
namespace {

class StatisticsSearch {
public:
    StatisticsSearch(const Referee& referee, Position position, const PerftOptions& options)
        : referee_(referee), position_(std::move(position)), options_(options) {}

    /// Counts the sequences that begin with the line and have `depth` moves in all.
    void follow(std::span<const Move> line, int depth) {
        referee_.play(position_, line.front());
        if (line.size() > 1) {
            follow(line.subspan(1), depth - 1);
        } else if (depth == 1) {
            count_last(line.front());
        } else {
            throw_if_stopped(options_);
            MoveList moves;
            referee_.legal_moves(position_, moves);
            for (const Move& move : moves) follow({&move, 1}, depth - 1);
        }
        position_.undo();
    }

    PerftStatistics found;

private:
    /// The move has been played.
    void count_last(const Move& move) {
        const auto add = [&](PerftStatistics::Column column, bool holds = true) {
            found.columns[column] += holds ? 1 : 0;
        };
        add(PerftStatistics::nodes);
        add(PerftStatistics::captures, move.captures());
        add(PerftStatistics::en_passant, move.kind == MoveKind::en_passant);
        add(PerftStatistics::castles, move.kind == MoveKind::castling);
        add(PerftStatistics::promotions, move.promotes);
        if (!referee_.in_check(position_, position_.side())) return;
        add(PerftStatistics::checks);
        if (referee_.ending(position_) == nullptr && referee_.count_moves(position_, replies_) == 0)
            return add(PerftStatistics::checkmates);
        const SquareSet checkers = referee_.checkers(position_, position_.side());
        add(PerftStatistics::double_checks, checkers.size() > 1);
        add(PerftStatistics::discovered_checks,
            checkers.size() == 1 && !move.arrives_on(checkers.first()));
    }

    const Referee& referee_;
    Position position_;
    const PerftOptions& options_;
    MoveList replies_;
};

}  // namespace

PerftStatistics perft_statistics(const Generator& generator, const Position& position, int depth,
                                 const PerftOptions& options) {
    PerftStatistics total;
    if (depth == 0) return {{1}};
    Position root = position;
    const std::vector<Task> tasks =
        split_work(generator, root, generator.legal_moves(root), depth, options.threads);
    std::vector<PerftStatistics> by_task(tasks.size());
    const auto count_task = [&](std::size_t index, std::size_t /*worker*/) {
        StatisticsSearch search(generator.referee(), root, options);
        search.follow(tasks[index].line, depth);
        by_task[index] = search.found;
    };
    for_each_in_parallel(tasks.size(), options.threads, count_task, [&](std::size_t index) {
        for (std::size_t column = 0; column < total.columns.size(); ++column)
            total.columns[column] += by_task[index].columns[column];
    });
    return total;
}

}  // namespace legwork
