#pragma once

#include <string>

#include "legwork/generator.hpp"

namespace legwork {

/// Returns the game as an Interactive Diagram, after reading that text back and comparing the two
/// games. Throws InputError, naming what a Diagram cannot express.
[[nodiscard]] std::string diagram_text(const std::shared_ptr<const Rules>& rules);

}  // namespace legwork
