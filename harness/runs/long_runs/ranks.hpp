#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "harness/runs/long_runs/cluster.hpp"
#include "harness/runs/long_runs/journal_text.hpp"
#include "harness/runs/long_runs/workers.hpp"

/// The first rank keeps the journal. Each worker of the others asks it for one unit at a time.
namespace legwork::harness {

/// How long a rank sleeps before it looks for a message again.
inline constexpr std::chrono::microseconds message_poll_time{200};

/// The first rank's ledger, as the others see it.
class RemoteLedger : public WorkSource {
public:
    RemoteLedger(Cluster& cluster, const CountJob& job);

    [[nodiscard]] std::optional<Assignment> exchange(std::optional<UnitResult> finished) override;
    /// Says that this rank will ask no more.
    void sign_off();

private:
    Cluster& cluster_;
    std::string job_;
    std::mutex mutex_;
};

/// The others, as the first rank sees them.
class OtherRanks {
public:
    OtherRanks(Cluster& cluster, const CountJob& job);

    /// Answers the requests that have arrived, and says whether all have signed off. Throws
    /// InputError if a rank has other rules, as when its machine has another copy of a file.
    [[nodiscard]] bool serve(WorkSource& source);

private:
    Cluster& cluster_;
    std::string job_;
    int working_;
};

}  // namespace legwork::harness
