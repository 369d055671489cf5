#pragma once

#include <string>
#include <vector>

#include "harness/runs/plan.hpp"
#include "reports/record/result.hpp"

namespace legwork::harness {

/// Reads "2/4". Throws InputError.
[[nodiscard]] reports::Shard parse_shard(const std::string& text);

/// The places in `trials` of the shard's cases, in order. The shards are balanced by expected
/// nodes, and the same suites and budget are divided in the same way on any machine.
[[nodiscard]] std::vector<std::size_t> cases_of_shard(const std::vector<Trial>& trials,
                                                      const Budget& budget,
                                                      const reports::Shard& shard);

}  // namespace legwork::harness
