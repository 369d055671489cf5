#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "harness/runs/long_runs/cluster.hpp"
#include "harness/runs/long_runs/long_run.hpp"

/// Rank 0 keeps the journal. Each worker thread of another rank asks it for one unit at a time.
namespace legwork::harness {

/// How long a rank sleeps before it looks for a message again.
inline constexpr std::chrono::microseconds message_poll_time{200};

/// On the other ranks, stands in for the dispatcher of rank 0.
class RemoteDispatcher : public WorkSource {
public:
    RemoteDispatcher(Cluster& cluster, const CountJob& job);

    [[nodiscard]] std::optional<Assignment> exchange(std::optional<UnitResult> finished) override;
    /// Tells rank 0 that this rank will ask for no more units.
    void finish();

private:
    Cluster& cluster_;
    std::string job_;
    std::mutex mutex_;
};

/// On rank 0, answers the requests of the other ranks.
class RankServer {
public:
    RankServer(Cluster& cluster, const CountJob& job);

    /// Answers the requests that have arrived, and returns whether all ranks have finished. Throws
    /// InputError if a rank has other rules, as when its machine has another copy of a file.
    [[nodiscard]] bool serve(WorkSource& source);

private:
    Cluster& cluster_;
    std::string job_;
    int working_;
};

}  // namespace legwork::harness
