#pragma once

#include <vector>

#include "harness/running/subject.hpp"

namespace legwork::harness {

struct Timings {
    Count nodes = 0;              // the first count that was not the expected one, if any was not
    std::vector<double> seconds;  // of each repeat; above 0
};

/// Times one count on each of some prepared subjects, after a warm-up. They take turns, in an
/// order that is reversed each time, so that a change in the machine's speed hits them alike.
/// A wrong count ends it. Throws what the subjects throw.
[[nodiscard]] std::vector<Timings> time_alternately(const std::vector<Subject*>& subjects,
                                                    const Trial& trial, const Query& query,
                                                    Count expected, int repeats);

}  // namespace legwork::harness
