#pragma once

#include "harness/engines/process/conversation.hpp"
#include "legwork/count.hpp"

namespace legwork::harness {

/// An engine's measured speed. It sets time-outs, and never chooses what is asked.
class Pace {
public:
    void record(Count nodes, Seconds time);

    /// Whether the counts so far are large enough to foretell one of this size.
    [[nodiscard]] bool foretells(Count nodes) const;
    /// Many times as long as such a count should take.
    [[nodiscard]] Seconds ample_time_for(Count nodes) const;

private:
    double nodes_ = 0;  // of all counts
    Seconds time_{};
    double largest_ = 0;
    double latest_speed_ = 0;  // of the latest count that took long enough to time; 0 if none has
};

}  // namespace legwork::harness
