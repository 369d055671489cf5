#pragma once

#include <string>
#include <vector>

#include "engine/definition/setting.hpp"
#include "harness/variants/variant.hpp"

namespace legwork::harness {

/// The variants that a file defines.
struct DefinitionFile {
    Origin origin;
    std::vector<Definition> definitions;
};

/// Tells an fmax.ini and a variants.ini by their content. Anything else is `suite`.
[[nodiscard]] DefinitionFormat definition_format(std::string_view text);

/// Reads a suite, an fmax.ini or a variants.ini. Throws InputError, also if it defines no variant.
[[nodiscard]] DefinitionFile read_definition_file(const std::string& path);
/// The same for text that is already read.
[[nodiscard]] DefinitionFile parse_definition_file(const std::string& text,
                                                   const std::string& path);

}  // namespace legwork::harness
