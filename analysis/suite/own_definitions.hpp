#pragma once

#include <string>
#include <vector>

#include "legwork/variants.hpp"

namespace legwork::inline analysis {

/// What a suite must define to use these variants without `--load`: those that are not built in,
/// with the ones they extend, each once. Throws InputError for one that cannot be used.
[[nodiscard]] std::vector<Definition> own_definitions(const Catalogue& catalogue,
                                                      const std::vector<std::string>& names);

}  // namespace legwork::inline analysis
