#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "legwork/setting.hpp"

namespace legwork {

/// Returns the whole definition of a built-in variant, or nothing if none has that name.
using ParentLookup = std::function<std::optional<Setting>(const std::string& name)>;

/// Reads the sections of a Fairy-Stockfish variants.ini as that engine plays them. A section that
/// cannot be played comes with refusals, and spoils only those that inherit from it. Throws
/// InputError only if there is text, but no section.
[[nodiscard]] std::vector<Definition> read_variants_ini(std::string_view text,
                                                        const std::string& file,
                                                        const ParentLookup& find_parent);

}  // namespace legwork
