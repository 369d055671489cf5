#pragma once

#include <string>

#include "engine/piece_checks/equivalence.hpp"

namespace legwork::inline analysis {

/// `{"moves": [...]}`, with the legs as well if they are wanted.
[[nodiscard]] std::string piece_json(const Arrangement& arrangement, const LegList& list,
                                     bool with_legs);

[[nodiscard]] std::string comparison_json(const Comparison& comparison);

}  // namespace legwork::inline analysis
