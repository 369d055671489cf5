// Estimates a perft by Rubinstein's stochastic enumeration. A group of random lines goes down the
// tree together. At each ply the group is drawn anew from all its members' moves, and the product
// of the mean numbers of moves is an unbiased estimate. Independent groups give the interval.

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>
#include <utility>

#include "engine/core/parallel.hpp"
#include "engine/perft/request.hpp"
#include "engine/perft/work_split.hpp"
#include "engine/referee/counter.hpp"

namespace legwork {
namespace {

constexpr std::size_t lines_in_a_group = 256;
constexpr double fewest_groups = 40;
constexpr double most_groups = 10'000;
// Work is measured in listed moves.
constexpr double usual_work = 1e8;
constexpr std::size_t work_of_a_position = 50;
constexpr double log_of_zero = -std::numeric_limits<double>::infinity();

struct GroupResult {
    double log_nodes = 0;
    double work = 0;
    bool is_exact = true;  // the group has held every line
};

class LineGroup {
public:
    LineGroup(const Generator& generator, const PerftOptions& options)
        : generator_(generator), options_(options) {}

    [[nodiscard]] GroupResult descend(const Position& root, int depth, std::uint64_t seed,
                                      std::size_t number) {
        std::seed_seq seeds{seed & 0xFFFF'FFFF, seed >> 32, std::uint64_t{number}};
        random_.seed(seeds);
        GroupResult result;
        lines_.assign(1, root);
        for (int ply = 1; ply <= depth; ++ply) {
            throw_if_stopped(options_);
            std::uint64_t total = 0;
            ends_.clear();
            for (Position& line : lines_)
                ends_.push_back(total += generator_.counter().moves(line));
            result.log_nodes +=
                std::log10(static_cast<double>(total) / static_cast<double>(lines_.size()));
            result.work += static_cast<double>(total + work_of_a_position * lines_.size());
            if (total == 0 || ply == depth) break;
            result.is_exact = result.is_exact && total <= lines_in_a_group;
            play_some_moves(total);
        }
        return result;
    }

private:
    /// Cuts all the moves into equal parts, and draws one from each. So each has the same chance.
    void play_some_moves(std::uint64_t total) {
        const std::size_t parts = std::min<std::uint64_t>(total, lines_in_a_group);
        next_.resize(parts, lines_.front());
        std::size_t line = 0;
        bool is_listed = false;
        for (std::size_t part = 0; part < parts; ++part) {
            const std::uint64_t drawn = (part * total + random_() % total) / parts;
            for (; drawn >= ends_[line]; ++line) is_listed = false;
            if (!std::exchange(is_listed, true)) generator_.counter().list(lines_[line], moves_);
            next_[part] = lines_[line];
            generator_.play(next_[part], moves_[moves_.size() - (ends_[line] - drawn)]);
        }
        lines_.swap(next_);
    }

    const Generator& generator_;
    const PerftOptions& options_;
    std::mt19937_64 random_;
    std::vector<Position> lines_;
    std::vector<Position> next_;
    std::vector<std::uint64_t> ends_;  // by line: its moves and those of all lines before it
    MoveList moves_;
};

/// Returns the mean of the groups' estimates, with Student's interval.
Estimate mean_of(const std::vector<double>& logs) {
    constexpr double fewest_groups_that_matter = 20;
    const double largest = std::ranges::max(logs);
    if (largest == log_of_zero) return {largest, largest, largest, false};
    double sum = 0;
    double squares = 0;
    for (const double log : logs) {
        const double share = std::pow(10, log - largest);
        sum += share;
        squares += share * share;
    }
    const auto groups = static_cast<double>(logs.size());
    const double mean = sum / groups;
    const double variance = std::max(squares - sum * mean, 0.0) / (groups - 1);
    const double quantile =
        1.96 + 2.45 / (groups - 1);  // within 0.1% of Student's, from 40 groups on
    const double margin = quantile * std::sqrt(variance / groups);
    return {largest + std::log10(mean), largest + std::log10(std::max(mean - margin, 0.0)),
            largest + std::log10(mean + margin), sum * sum / squares >= fewest_groups_that_matter};
}

}  // namespace

Estimate estimate_perft(const Generator& generator, const Position& position, int depth,
                        const EstimateOptions& sampling, const PerftOptions& options) {
    check_request(generator, position, depth, 0);
    // This group decides the number of the others, and so would bias their mean.
    const GroupResult pilot =
        LineGroup(generator, options).descend(position, depth, sampling.seed, 0);
    if (pilot.is_exact) return {pilot.log_nodes, pilot.log_nodes, pilot.log_nodes};
    std::vector<double> logs(static_cast<std::size_t>(
        std::clamp(sampling.effort * usual_work / pilot.work, fewest_groups, most_groups)));
    std::vector<LineGroup> groups(std::max(options.threads, 1), LineGroup(generator, options));
    for_each_in_parallel(
        logs.size(), options.threads,
        [&](std::size_t index, std::size_t worker) {
            logs[index] =
                groups[worker].descend(position, depth, sampling.seed, index + 1).log_nodes;
        },
        [](std::size_t /*index*/) {});
    return mean_of(logs);
}

}  // namespace legwork
