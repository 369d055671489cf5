#include "harness/runs/shard.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>

#include "analysis/suite/expectations.hpp"
#include "engine/core/text.hpp"
#include "harness/system/limits.hpp"

namespace legwork::harness {

reports::Shard parse_shard(const std::string& text) {
    const std::vector<std::string> parts = split(text, '/');
    const int index = parse_int(parts.front()).value_or(0);
    const int count = parse_int(parts.back()).value_or(0);
    if (parts.size() != 2 || index < 1 || index > count || count > max_shards) {
        throw InputError("expected I/N, with I from 1 to N and N at most " +
                         std::to_string(max_shards) + ", not " + in_quotes(text));
    }
    return {index, count};
}

std::vector<std::size_t> cases_of_shard(const std::vector<Trial>& trials, const Budget& budget,
                                        const reports::Shard& shard) {
    // Setting a case up is work too, so that cases with tiny counts are also spread.
    constexpr double work_of_any_case = 1000;
    std::vector<double> work;
    work.reserve(trials.size());
    for (const Trial& trial : trials) {
        work.push_back(expected_work(*trial.test, budget) + work_of_any_case);
    }
    std::vector<std::size_t> order(trials.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return work[a] > work[b]; });

    // Largest first, each to the shard that has least so far.
    using Load = std::pair<double, int>;
    std::priority_queue<Load, std::vector<Load>, std::greater<>> loads;
    for (int index = 1; index <= shard.count; ++index) loads.emplace(0, index);
    std::vector<std::size_t> own;
    for (const std::size_t place : order) {
        const auto [load, index] = loads.top();
        loads.pop();
        loads.emplace(load + work[place], index);
        if (index == shard.index) own.push_back(place);
    }
    std::sort(own.begin(), own.end());
    return own;
}

}  // namespace legwork::harness
