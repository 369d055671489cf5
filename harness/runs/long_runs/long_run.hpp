#pragma once

#include <optional>
#include <string>
#include <vector>

#include "legwork/perft.hpp"

namespace legwork::harness {

/// Does `divide` in work units, and records each in the journal at `path`, so that the same call
/// later resumes the count. Under mpirun the ranks share the units, and only rank 0 returns counts.
/// Progress goes to standard error. Throws InputError, or Interrupted after a stop signal.
[[nodiscard]] std::optional<std::vector<MoveCount>> divide_with_journal(
    const std::string& path, const Generator& generator, const Position& root, int depth,
    const PerftOptions& options);

}  // namespace legwork::harness
