#include "harness/runs/timing/alternation.hpp"

#include <algorithm>

namespace legwork::harness {

std::vector<Timings> time_alternately(const std::vector<Subject*>& subjects, const Trial& trial,
                                      const Query& query, Count expected, int repeats) {
    constexpr double clock_resolution = 1e-9;
    std::vector<Timings> timings(subjects.size(), {.nodes = expected});
    for (int round = 0; round <= repeats; ++round) {
        for (std::size_t turn = 0; turn < subjects.size(); ++turn) {
            const std::size_t index = round % 2 == 0 ? turn : subjects.size() - 1 - turn;
            const Answer answer = subjects[index]->count(trial, query);
            timings[index].nodes = answer.nodes;
            timings[index].findings = answer.findings;
            if (!timings[index].is_right(expected)) return timings;
            const bool is_warm_up = round == 0;
            if (!is_warm_up)
                timings[index].seconds.push_back(std::max(answer.seconds, clock_resolution));
        }
    }
    return timings;
}

}  // namespace legwork::harness
