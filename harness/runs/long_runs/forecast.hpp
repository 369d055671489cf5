#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "analysis/counting/stopwatch.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {

/// Returns such words as "1.98e+18, 95% interval 1.969e+18 to 1.993e+18".
[[nodiscard]] std::string estimate_text(const Estimate& estimate);

/// While it lives, says on standard error how long a count will still take: after two seconds, and
/// then less and less often.
class Forecast {
public:
    Forecast(const Generator& generator, Position position, int depth, bool has_hash);
    Forecast(const Forecast&) = delete;
    Forecast& operator=(const Forecast&) = delete;
    ~Forecast();

    /// Returns what the count must be given as `PerftOptions::progress`.
    [[nodiscard]] std::atomic<double>* progress() { return &counted_; }

private:
    void tell_until_closed(const Generator& generator, const Position& position, int depth,
                           bool has_hash);

    const Stopwatch clock_;
    std::atomic<double> counted_ = 0;
    std::atomic<bool> is_closed_ = false;
    std::mutex mutex_;
    std::condition_variable closing_;
    std::thread teller_;
};

}  // namespace legwork::harness
