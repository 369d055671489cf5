#pragma once

#include <optional>
#include <string>
#include <vector>

#include "legwork/perft.hpp"

namespace legwork::harness {

/// `divide` by work units, which the journal at `path` records, so that the same call takes up
/// where an earlier one ended. Under mpirun the ranks share the units, and only the first returns
/// counts. Progress goes to standard error. Throws InputError, or Interrupted after a stop signal.
[[nodiscard]] std::optional<std::vector<MoveCount>> divide_with_journal(
    const std::string& path, const Generator& generator, const Position& root, int depth,
    const PerftOptions& options);

}  // namespace legwork::harness
