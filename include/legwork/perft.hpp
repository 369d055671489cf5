#pragma once

#include <atomic>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "count.hpp"
#include "generator.hpp"

namespace legwork {

inline constexpr int max_perft_depth = 255;

class CountTable;

/// A table of subtree counts that threads and successive calls share. Use it with one set of
/// rules only. Throws InputError if the memory is not to be had.
[[nodiscard]] std::shared_ptr<CountTable> make_count_table(std::size_t megabytes);

struct PerftOptions {
    int threads = 1;
    std::shared_ptr<CountTable> hash;
    /// Once this is set, from any thread or a signal handler, the search throws Interrupted.
    const std::atomic<bool>* stop = nullptr;
    /// While the search runs, it adds the nodes that it has counted so far.
    std::atomic<double>* progress = nullptr;
};

struct Interrupted : std::runtime_error {
    Interrupted() : std::runtime_error("interrupted") {}
};

/// The number of move sequences of exactly `depth` plies; 1 at depth 0.
[[nodiscard]] Count perft(const Generator& generator, const Position& position, int depth,
                          const PerftOptions& options = {});

struct MoveCount {
    Move move;
    std::string text;
    Count nodes = 0;
};

/// The same count, for each legal move. `depth` includes that move, and is at least 1.
[[nodiscard]] std::vector<MoveCount> divide(const Generator& generator, const Position& position,
                                            int depth, const PerftOptions& options = {});

/// A perft from a sample of lines. The counts are decimal logarithms, since they may exceed any
/// `double`; that of 0 is minus infinity.
struct Estimate {
    double log_nodes = 0;
    /// The ends of the 95% confidence interval.
    double log_low = 0;
    double log_high = 0;
    /// False if a few samples outweigh all others. The interval may then be much too narrow.
    bool is_reliable = true;
};

struct EstimateOptions {
    std::uint64_t seed = 1;  // the same seed gives the same estimate, on any number of threads
    double effort = 1;       // 1 takes about a second; four times as much halves the interval
};

/// Estimates what `perft` would count. Of the `options` it uses the threads and the stop.
[[nodiscard]] Estimate estimate_perft(const Generator& generator, const Position& position,
                                      int depth, const EstimateOptions& sampling = {},
                                      const PerftOptions& options = {});

}  // namespace legwork
