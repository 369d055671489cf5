#pragma once

#include <string>
#include <vector>

#include "reports/record/result.hpp"

namespace legwork::reports {

struct StoredResult {
    std::string file;  // for messages
    RunResult run;
};

/// Returns the runs in the order given. The shards of each engine version become one run, in the
/// place of the first shard. Throws InputError if a shard or a case is missing or repeated.
[[nodiscard]] std::vector<RunResult> merge_shards(std::vector<StoredResult> results);

}  // namespace legwork::reports
