#pragma once

#include <algorithm>

#include "engine/perft/count_table.hpp"
#include "engine/perft/work_split.hpp"
#include "engine/referee/counter.hpp"

namespace legwork {

/// Perft on one thread.
class PerftSearch {
public:
    /// The hash table takes a position and its images under the `symmetries` for one.
    PerftSearch(const Generator& generator, const PerftOptions& options,
                std::span<const Symmetry> symmetries)
        : generator_(generator),
          referee_(generator.referee()),
          counter_(generator.counter()),
          options_(options) {
        if (options.hash) images_.push_back(nullptr);
        for (const Symmetry& symmetry : symmetries) images_.push_back(&symmetry);
    }

    /// Leaves the position as it was, unless it throws.
    Count count(Position& position, int depth) {
        if (depth <= 1) return depth == 0 ? 1 : counter_.moves(position);
        if (subtrees_ == nullptr) subtrees_ = generator_.lend_subtree_counter();
        if (std::ssize(levels_) <= depth) levels_.resize(depth + 1);
        const bool is_hashed =
            images_.size() > 1 || (options_.hash && depth > hashless_depth(position));
        std::vector<PositionKey> placements;
        for (const Symmetry* image : is_hashed ? std::span(images_) : std::span<const Symmetry*>())
            placements.push_back(placement_key(position, image));
        const Count nodes = is_hashed ? look_up_or_count(position, nullptr, depth, placements,
                                                         key_of(position, depth, placements))
                                      : count_without_hash(position, depth);
        report_progress();
        return nodes;
    }

private:
    using Placements = std::span<const PositionKey>;  // one for each of the `images_`

    struct Level {
        MoveList moves;
        std::vector<PositionKey> keys;        // after each move
        std::vector<PositionKey> placements;  // after each move, for each image
    };

    /// Returns the depth at which counting a subtree costs less than hashing within it.
    [[nodiscard]] int hashless_depth(const Position& position) const {
        return subtrees_ != nullptr ? std::max(subtrees_->most_plies(position), 2) : 2;
    }

    MoveList& list_moves(Position& position, int depth) {
        constexpr unsigned lists_between_reports = 1024;
        if (++lists_ % lists_between_reports == 0) report_progress();
        throw_if_stopped(options_);
        counter_.list(position, levels_[depth].moves);
        return levels_[depth].moves;
    }

    /// Notes nodes that no other call notes, and returns them.
    Count counted(Count nodes) {
        unreported_ += nodes;
        return nodes;
    }
    void report_progress() {
        if (options_.progress != nullptr) *options_.progress += static_cast<double>(unreported_);
        unreported_ = 0;
    }

    Count count_without_hash(Position& position, int depth) {
        // Listing the paths of a wild piece can take long enough for a stop to matter.
        throw_if_stopped(options_);
        if (depth == 1) return counted(counter_.moves(position));
        if (subtrees_ != nullptr && depth <= subtrees_->most_plies(position)) {
            if (const std::optional<std::uint64_t> nodes = subtrees_->count(position, depth))
                return counted(*nodes);
        }
        Count total = 0;
        for (const Move& move : list_moves(position, depth)) {
            referee_.play(position, move);
            total += count_without_hash(position, depth - 1);
            position.undo();
        }
        return total;
    }

    /// Returns the least key of the position and its images, which is the same for all of them.
    [[nodiscard]] PositionKey key_of(const Position& position, int depth,
                                     Placements placements) const {
        const bool en_passant = referee_.geometry().could_take_en_passant(position);
        PositionKey least = whole_key(placements[0], position, depth, en_passant);
        for (std::size_t index = 1; index < images_.size(); ++index)
            least = std::min(
                least, whole_key(placements[index], position, depth, en_passant, images_[index]));
        return least;
    }

    /// The depth and the keys are those after the move, if there is one.
    Count look_up_or_count(Position& position, const Move* move, int depth, Placements placements,
                           const PositionKey& key) {
        if (const std::optional<Count> known = options_.hash->find(key)) return counted(*known);
        if (move != nullptr) referee_.play(position, *move);
        const Count nodes = depth <= hashless_depth(position)
                                ? count_without_hash(position, depth)
                                : count_with_hash(position, depth, placements);
        if (move != nullptr) position.undo();
        options_.hash->store(key, nodes);
        return nodes;
    }

    Count count_with_hash(Position& position, int depth, Placements before) {
        const MoveList& moves = list_moves(position, depth);
        Level& level = levels_[depth];
        level.keys.clear();
        level.placements.clear();
        const auto placements_after = [&](std::size_t move) {
            return Placements(level.placements).subspan(move * images_.size(), images_.size());
        };
        // All the keys come first, so that their buckets are fetched from memory side by side.
        for (const Move& move : moves) {
            referee_.after(position, move, [&] {
                for (std::size_t index = 0; index < images_.size(); ++index)
                    level.placements.push_back(
                        updated_placement_key(before[index], position, images_[index]));
                level.keys.push_back(
                    key_of(position, depth - 1, placements_after(level.keys.size())));
            });
            options_.hash->prefetch(level.keys.back());
        }
        Count total = 0;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            total =
                checked_sum(total, look_up_or_count(position, &moves[index], depth - 1,
                                                    placements_after(index), level.keys[index]));
        }
        return total;
    }

    const Generator& generator_;
    const Referee& referee_;
    const MoveCounter& counter_;
    const PerftOptions& options_;
    std::vector<const Symmetry*>
        images_;  // with a hash table: null for the position itself, and the rest
    std::shared_ptr<SubtreeCounter> subtrees_;
    std::vector<Level> levels_;  // by depth
    unsigned lists_ = 0;
    Count unreported_ = 0;
};

}  // namespace legwork
