#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "legwork/perft.hpp"

namespace legwork::harness {

struct Assignment {
    std::size_t unit = 0;
    int depth = 0;
    std::string fen;
};

struct UnitResult {
    std::size_t unit = 0;
    Count nodes = 0;
};

/// Where workers get their units. Any thread may call it.
class WorkSource {
public:
    virtual ~WorkSource() = default;

    /// Takes the result of the caller's last unit and gives the next; nothing once all are out.
    [[nodiscard]] virtual std::optional<Assignment> exchange(
        std::optional<UnitResult> finished) = 0;
};

/// Threads that each count one unit at a time, until the source has none left. They are stopped
/// when this goes.
class Workers {
public:
    Workers(WorkSource& source, const Generator& generator, bool chess960,
            const PerftOptions& options);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers() { stop_ = true; }

    /// Waits up to `patience`, and says whether all have ended. Throws what any has thrown, or
    /// Interrupted once `stop_flag()` is set.
    [[nodiscard]] bool wait(std::chrono::microseconds patience);

private:
    std::atomic<bool> stop_ = false;
    std::vector<std::future<void>> running_;  // last, so that they end before `stop_` does
};

}  // namespace legwork::harness
