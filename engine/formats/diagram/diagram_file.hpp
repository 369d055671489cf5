#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "legwork/setting.hpp"

namespace legwork {

/// Whether the text has the element or the piece lines of an Interactive Diagram.
[[nodiscard]] bool looks_like_diagram_file(std::string_view text);

/// The Diagram of a text, or each of a page. They have no names, and so take the file's: "name",
/// "name-2" and so on. What is wrong with one is among its refusals.
[[nodiscard]] std::vector<Definition> read_diagram_file(std::string_view text,
                                                        const std::string& file);

}  // namespace legwork
