#pragma once

#include <string>

#include "legwork/rules.hpp"

namespace legwork {

/// The game as the definition of an Interactive Diagram. It is read back and compared before it is
/// returned. Throws InputError, naming what a Diagram cannot say.
[[nodiscard]] std::string diagram_text(const std::shared_ptr<const Rules>& rules);

}  // namespace legwork
