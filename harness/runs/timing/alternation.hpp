#pragma once

#include <vector>

#include "analysis/diagnosis/subject.hpp"

namespace legwork::harness {

struct Timings {
    Count nodes = 0;              // the first count that was not the expected one, if any was not
    std::vector<double> seconds;  // of each repeat; above 0
    std::vector<reports::Finding>
        findings;  // of an answer that was wrong although its total was right

    [[nodiscard]] bool is_right(Count expected) const {
        return nodes == expected && findings.empty();
    }
};

/// Times one count on each of some prepared subjects, after a warm-up. They take turns, in an
/// order that is reversed each time, so that a change in the machine's speed hits them alike.
/// A wrong answer ends it. Throws what the subjects throw.
[[nodiscard]] std::vector<Timings> time_alternately(const std::vector<Subject*>& subjects,
                                                    const Trial& trial, const Query& query,
                                                    Count expected, int repeats);

}  // namespace legwork::harness
