#pragma once

#include <string>

#include "analysis/counting/perft_source.hpp"

namespace legwork::harness {

enum class CaseDetail : bool { total, by_move };

/// An item for a suite's `cases`, which asks an engine just what the node and the depth do.
[[nodiscard]] std::string reproducing_case(const Generator& generator, const Node& node, int depth,
                                           const std::string& name, CaseDetail detail);

}  // namespace legwork::harness
