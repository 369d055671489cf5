#pragma once

#include <string>
#include <vector>

#include "reports/record/result.hpp"
#include "reports/record/result_error.hpp"

namespace legwork::reports {

struct StoredResult {
    std::string file;  // for messages
    RunResult run;
};

/// The runs in the order given, with the shards of each engine version joined into one run at the
/// place of the first. Throws ResultError if a shard or a case is missing or repeated.
[[nodiscard]] std::vector<RunResult> merge_shards(std::vector<StoredResult> results);

}  // namespace legwork::reports
