#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "legwork/input_error.hpp"

namespace legwork::diagram {

/// A refusal for each JavaScript function of the page by which the applet lets a page change the
/// rules. legwork runs no script, so it would count another game.
[[nodiscard]] std::vector<Diagnostic> script_refusals(std::string_view page,
                                                      const std::string& file);

}  // namespace legwork::diagram
