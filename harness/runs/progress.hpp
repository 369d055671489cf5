#pragma once

#include <condition_variable>
#include <mutex>
#include <string_view>
#include <thread>
#include <vector>

#include "analysis/counting/stopwatch.hpp"
#include "analysis/suite/planned_case.hpp"

namespace legwork::harness {

/// Shows on standard error how far a run is. On a terminal that is one line, redrawn. Elsewhere it
/// is a plain line for each suite, and one now and then, so that CI does not take the run for hung.
class Progress {
public:
    explicit Progress(const std::vector<PlannedCase>& cases);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Counts the next case as done, and prints `report`, if any, to standard output.
    void advance(std::string_view report);

private:
    void tick_until_closed();
    void show();

    const std::vector<PlannedCase>& cases_;
    const bool redraws_;
    const Stopwatch clock_;

    std::mutex mutex_;  // for all below
    std::condition_variable closing_;
    std::size_t done_ = 0;
    bool is_closed_ = false;
    std::thread ticker_;
};

}  // namespace legwork::harness
