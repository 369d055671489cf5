#include "legwork/perft.hpp"

#include <algorithm>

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

std::vector<Count> count_by_move(const Generator& generator, const Position& root,
                                 const MoveList& moves, int depth, const PerftOptions& options) {
    const std::vector<Task> tasks = split_work(generator, root, moves, depth, options.threads);
    std::vector<Count> by_task(tasks.size());
    std::atomic<std::size_t> next = 0;
    // A ply or two takes less time than it does to start a thread.
    const int threads = depth <= 2 ? 1 : std::min(options.threads, static_cast<int>(tasks.size()));
    run_on_threads(threads, [&] {
        Search search(generator, options);
        Position position = root;
        for (std::size_t index = next++; index < tasks.size(); index = next++) {
            throw_if_stopped(options);
            const MoveList& line = tasks[index].line;
            for (const Move& move : line) generator.play(position, move);
            try {
                by_task[index] = search.count(position, depth - static_cast<int>(line.size()));
            } catch (...) {
                next = tasks.size();  // the others need not go on
                throw;
            }
            for (std::size_t ply = 0; ply < line.size(); ++ply) position.undo();
        }
    });
    std::vector<Count> by_move(moves.size());
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        Count& nodes = by_move[tasks[index].root_move];
        nodes = checked_sum(nodes, by_task[index]);
    }
    return by_move;
}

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
    for (const Count nodes :
         count_by_move(generator, position, generator.legal_moves(copy), depth, options)) {
        total = checked_sum(total, nodes);
    }
    return total;
}

std::vector<MoveCount> divide(const Generator& generator, const Position& position, int depth,
                              const PerftOptions& options) {
    check_request(generator, position, depth, 1);
    Position copy = position;
    const MoveList moves = generator.legal_moves(copy);
    const std::vector<Count> nodes = count_by_move(generator, position, moves, depth, options);
    std::vector<MoveCount> counts;
    for (const Move& move : moves)
        counts.push_back({move, spell(position, move), nodes[counts.size()]});
    return counts;
}

}  // namespace legwork
