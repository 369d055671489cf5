#include "legwork/perft.hpp"

#include <algorithm>

#include "engine/core/parallel.hpp"
#include "engine/perft/count_table.hpp"
#include "engine/perft/work_split.hpp"
#include "engine/referee/counter.hpp"
#include "legwork/input_error.hpp"

namespace legwork {
namespace {

/// Perft on one thread.
class Search {
public:
    Search(const Generator& generator, const PerftOptions& options)
        : generator_(generator),
          referee_(generator.referee()),
          counter_(generator.counter()),
          options_(options) {}

    /// Leaves the position as it was, unless it throws.
    Count count(Position& position, int depth) {
        if (depth <= 1) return depth == 0 ? 1 : counter_.moves(position);
        if (sliced_ == nullptr) sliced_ = generator_.lend_subtree_counter();
        if (std::ssize(levels_) <= depth) levels_.resize(depth + 1);
        if (options_.hash && depth > hashless_depth())
            return count_with_hash(position, depth, placement_key(position));
        return count_without_hash(position, depth);
    }

private:
    struct Child {
        PositionKey placement;
        PositionKey key;
    };
    struct Level {
        MoveList moves;
        std::vector<Child> children;
    };

    /// Returns the depth at which counting a subtree costs less than hashing within it.
    [[nodiscard]] int hashless_depth() const { return sliced_ != nullptr ? max_sliced_plies : 2; }

    MoveList& list_moves(Position& position, int depth) {
        throw_if_stopped(options_);
        counter_.list(position, levels_[depth].moves);
        return levels_[depth].moves;
    }

    Count count_without_hash(Position& position, int depth) {
        // Listing the paths of a wild piece can take long enough for a stop to matter.
        throw_if_stopped(options_);
        if (depth == 1) return counter_.moves(position);
        if (depth <= max_sliced_plies && sliced_ != nullptr) {
            if (const std::optional<std::uint64_t> nodes = sliced_->count(position, depth))
                return *nodes;
        }
        Count total = 0;
        for (const Move& move : list_moves(position, depth)) {
            referee_.play(position, move);
            total += count_without_hash(position, depth - 1);
            position.undo();
        }
        return total;
    }

    Count count_with_hash(Position& position, int depth, const PositionKey& placement) {
        if (depth == hashless_depth()) return count_without_hash(position, depth);
        CountTable& table = *options_.hash;
        const MoveList& moves = list_moves(position, depth);
        // All the keys come first, so that their buckets are fetched from memory side by side.
        std::vector<Child>& children = levels_[depth].children;
        children.clear();
        for (const Move& move : moves) {
            referee_.after(position, move, [&] {
                const PositionKey next = updated_placement_key(placement, position);
                const bool en_passant = referee_.geometry().could_take_en_passant(position);
                children.push_back({next, whole_key(next, position, depth - 1, en_passant)});
            });
            table.prefetch(children.back().key);
        }
        Count total = 0;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Child& child = children[index];
            std::optional<Count> nodes = table.find(child.key);
            if (!nodes) {
                referee_.play(position, moves[index]);
                nodes = count_with_hash(position, depth - 1, child.placement);
                position.undo();
                table.store(child.key, *nodes);
            }
            total = checked_sum(total, *nodes);
        }
        return total;
    }

    const Generator& generator_;
    const Referee& referee_;
    const MoveCounter& counter_;
    const PerftOptions& options_;
    std::shared_ptr<SubtreeCounter> sliced_;
    std::vector<Level> levels_;  // by depth
};

void check_request(const Generator& generator, const Position& position, int depth,
                   int least_depth) {
    if (depth < least_depth || depth > max_perft_depth) {
        throw InputError("the depth must be from " + std::to_string(least_depth) + " to " +
                         std::to_string(max_perft_depth));
    }
    if (position.shared_rules() != generator.rules()) {
        throw InputError("the position and the generator were made from different rules");
    }
}

/// What one thread counts with. The alignment keeps threads off each other's cache lines.
struct alignas(128) PerftWorker {
    Search search;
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
    if (options.threads <= 1 || depth <= 3) return Search(generator, options).count(copy, depth);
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
    std::vector<Count> by_task(tasks.size());
    // A ply or two takes less time than it does to start a thread.
    const int threads = depth <= 2 ? 1 : std::max(options.threads, 1);
    std::vector<std::optional<PerftWorker>> workers(std::min<std::size_t>(threads, tasks.size()));
    const auto count_task = [&](std::size_t index, std::size_t worker) {
        throw_if_stopped(options);
        if (!workers[worker]) workers[worker].emplace(PerftWorker{{generator, options}, position});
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
